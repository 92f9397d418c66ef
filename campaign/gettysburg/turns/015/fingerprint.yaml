# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: 97e7e053b1d5508f72a1d55e05a3860dee7ba9b9965d88f3f7468767767a0ed2
previous: 0d777ecfe3ce45dc9f6b281242984da136ddd42369466cb47deeb74c46a472ee
seed_hash: f2fd93a9e155d0d0d763cb64b8a5c1fe81ac241578e9d89d6263c521a98b0346
format: 1
encoding: fieldpost-json-1
parts: {inputs: acc22d87d6eee35a, state: fa0c76390cd2106e, events: 2b6b3b7443832f63}
sent:
  orders/confederate.txt: 32f65b4768bbbc4b
  orders/union.txt: 7d5b5d9b3ce3bab3
  receipts.yaml: 951e7154f2162bd2
