# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: cb16ddc3994488cbac17810111f7b0e6834bc05ec55baf2d5997dd5f3f309127
previous: 658a6f4d5ad581b6af69e808c79bc15ecadda694f318a7c570808548fc21380a
seed_hash: f2fd93a9e155d0d0d763cb64b8a5c1fe81ac241578e9d89d6263c521a98b0346
format: 1
encoding: fieldpost-json-1
parts: {inputs: 6aa970f6ef5ba8d4, state: 35e2c01ece40ac32, events: 9a2d92e4fc010c8d}
sent:
  orders/confederate.txt: a6fa612b39e4fbfe
  orders/union.txt: b00749bebde2a8ea
  receipts.yaml: a899433d6999448d
