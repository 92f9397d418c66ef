# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: dc2626dfc9807c6a34ef5dfd97218607d296c322aa36ff6e6871a5ee8e61134c
previous: f49b4d09d60c8e55d246a144ee384dfaeac08dd1f3f6e7f2d9efb405e914b652
seed_hash: f2fd93a9e155d0d0d763cb64b8a5c1fe81ac241578e9d89d6263c521a98b0346
format: 1
encoding: fieldpost-json-1
parts: {inputs: 0b0d78a001551fbd, state: 4dfac3c5b76ff458, events: 87ef4c5f3cebfc96}
sent:
  orders/confederate.txt: 34c74410f47aef59
  orders/union.txt: a4e59b7aca04d370
  receipts.yaml: 0e22187417f1c78a
