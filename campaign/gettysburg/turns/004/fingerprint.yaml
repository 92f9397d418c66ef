# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: 87422c8ca13408193c58e4b1447b80109682791c33fa19057f33d234b1a738cd
previous: f5c433c950fa78f3cc3262648a27ac32d7e8a9a79624794ccf179fdc35267bb7
seed_hash: f2fd93a9e155d0d0d763cb64b8a5c1fe81ac241578e9d89d6263c521a98b0346
format: 1
encoding: fieldpost-json-1
parts: {inputs: c68cea52574c16ad, state: 60d6c76759d15db1, events: b56ef813700c9ca3}
sent:
  orders/confederate.txt: 74b54ae327917dc9
  orders/union.txt: a8c7bb79099904ef
  receipts.yaml: 3fede781c4394856
