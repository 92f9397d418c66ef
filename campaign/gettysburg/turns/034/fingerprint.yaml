# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: 49268004d6afce6db73f121fddbb8990e680e23b4fd7b537e5629ee36023ecef
previous: 3f37f57b9d6dcbd486eb8c927a662e031676d818bb53dd3f51036eeca9e008da
seed_hash: f2fd93a9e155d0d0d763cb64b8a5c1fe81ac241578e9d89d6263c521a98b0346
format: 1
encoding: fieldpost-json-1
parts: {inputs: 7c89824c7b72807e, state: f1d361497bfe4322, events: 62a06c93d6694ea3}
sent:
  orders/confederate.txt: a6335f62d608370e
  orders/union.txt: 77c728e90c525ed7
  receipts.yaml: 3ee4d0c9c2a39c72
