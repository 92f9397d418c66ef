# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: 59f577d3c73d34c5401e6005f2101c1a4d83d47d211c4df0f9ff51cd471e59b3
previous: cb16ddc3994488cbac17810111f7b0e6834bc05ec55baf2d5997dd5f3f309127
seed_hash: f2fd93a9e155d0d0d763cb64b8a5c1fe81ac241578e9d89d6263c521a98b0346
format: 1
encoding: fieldpost-json-1
parts: {inputs: a26340427f0a0c65, state: c520236af7857dac, events: ea0ca480bf8af0f7}
sent:
  orders/confederate.txt: da25088dc0e439c9
  orders/union.txt: e0e0707d342635cb
  receipts.yaml: 7157f69a1ebc82ef
