# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: 3f37f57b9d6dcbd486eb8c927a662e031676d818bb53dd3f51036eeca9e008da
previous: 26eb28cc18c5554f341e6e1fbafcb93de341b229feed4201e6204830451e90c4
seed_hash: f2fd93a9e155d0d0d763cb64b8a5c1fe81ac241578e9d89d6263c521a98b0346
format: 1
encoding: fieldpost-json-1
parts: {inputs: 187beb1bd1b5830b, state: 2dcc730c864196b1, events: 4fe75cd174b7b0c0}
sent:
  orders/confederate.txt: 86eb74a596fc90ff
  orders/union.txt: 8542d843b8a64bf1
  receipts.yaml: c69a6d6cf37f73bf
