# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: a329a93936b2d996e2d4125c22600f78534499d15b406b375dc9b432c738fdc7
previous: 5db48cfcf5f7788deeb2df8944acbeca66896b9e1b7a5f8d7a7e9f16509ffb91
seed_hash: 212e75551641f9c97d341cd74ac84bf9256769a0d3a93089d60a29f3fb7b5c34
format: 1
encoding: fieldpost-json-1
parts: {inputs: fda1febcf491e63f, state: 888a37c863f8e962, events: 23833c6bb121aa93}
sent:
  orders/confederate.txt: 61f3f50ccac745f2
  orders/union.txt: f0ed920d101ef403
  receipts.yaml: fe25359aa14dc904
