# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: 658a6f4d5ad581b6af69e808c79bc15ecadda694f318a7c570808548fc21380a
previous: 897cc44a9ff6a8b52e40ca66c0c744de59338521559d2cbe287486e93ff7f311
seed_hash: f2fd93a9e155d0d0d763cb64b8a5c1fe81ac241578e9d89d6263c521a98b0346
format: 1
encoding: fieldpost-json-1
parts: {inputs: 66bef70d46dcc27c, state: 0def9a551cb4e36a, events: 860a7abe2574b671}
sent:
  orders/confederate.txt: 1e43f38b1b0104c2
  orders/union.txt: de22ac7db33500c1
  receipts.yaml: 1de4a3f1a5ff4a9f
