# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: 9b7561b27d3c391709a1344e063b652698b202c012a9ac463ff3c2e32eea866e
previous: ecbb66ab94e4e61ed4c6d280904d19b466d2ed0959be2ab8f1e5f882623536f6
seed_hash: 2fefe21c1c01f2ea046346f64e52bc6ca6959d04c5af869e9e6d44b400a3290d
format: 1
encoding: fieldpost-json-1
parts: {inputs: 3d1ffa8041509b00, state: d91d250257921b5e, events: 1565a4ae6f506dd1}
sent: {orders/axis.txt: f0bee9ab3e90a6e5, orders/soviet.txt: b335dc48ab36f1f9, receipts.yaml: 8aaceff521c67fe0}
