# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: ecbb66ab94e4e61ed4c6d280904d19b466d2ed0959be2ab8f1e5f882623536f6
previous: null
seed_hash: 2fefe21c1c01f2ea046346f64e52bc6ca6959d04c5af869e9e6d44b400a3290d
format: 1
encoding: fieldpost-json-1
parts: {inputs: 7e367647618378af, state: 1f629c9c94091da7, events: 6c75ed38871bc688}
sent: {}
