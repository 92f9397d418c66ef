# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: f49b4d09d60c8e55d246a144ee384dfaeac08dd1f3f6e7f2d9efb405e914b652
previous: c4d9be592672d417aae5c85f363f51f656584bd664f9d5e22dd1c01db716dfeb
seed_hash: f2fd93a9e155d0d0d763cb64b8a5c1fe81ac241578e9d89d6263c521a98b0346
format: 1
encoding: fieldpost-json-1
parts: {inputs: 62c090d7b4e857fb, state: 4392f11e68061064, events: d0d361bc72134370}
sent:
  orders/confederate.txt: 754f00f5be3401be
  orders/union.txt: de1b540aad514d83
  receipts.yaml: d1b4caaa51f0851c
