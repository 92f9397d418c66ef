# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: 26eb28cc18c5554f341e6e1fbafcb93de341b229feed4201e6204830451e90c4
previous: dc2626dfc9807c6a34ef5dfd97218607d296c322aa36ff6e6871a5ee8e61134c
seed_hash: f2fd93a9e155d0d0d763cb64b8a5c1fe81ac241578e9d89d6263c521a98b0346
format: 1
encoding: fieldpost-json-1
parts: {inputs: febf5eb39e2cb783, state: ff7480ac38e555e0, events: 22391993de632385}
sent:
  orders/confederate.txt: 014fc09c66485dec
  orders/union.txt: 8568f0603e0fe0c9
  receipts.yaml: 9c2e0468bf5399bd
