# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: 0d777ecfe3ce45dc9f6b281242984da136ddd42369466cb47deeb74c46a472ee
previous: 16368b687fe79c5cc2a7fbcf5c5a98cd7d42baf0dea33c6a5c333f1957599393
seed_hash: f2fd93a9e155d0d0d763cb64b8a5c1fe81ac241578e9d89d6263c521a98b0346
format: 1
encoding: fieldpost-json-1
parts: {inputs: 750555a057e5165c, state: 8511c1c50257b09e, events: 86608ca7d7758d7c}
sent:
  orders/confederate.txt: c4126c89a5cdab22
  orders/union.txt: 18cae0d0248bffd9
  receipts.yaml: 0dab9fd4f46afc1a
