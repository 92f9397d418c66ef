# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: 305bd55bd84e129ff50f1a8399a9c13206241a6ec0289e781fa3b710f57ae118
previous: 393de4b650b86df1348798b974b5fa38017a151ca18ec2ae77f7caa15f76d056
seed_hash: f2fd93a9e155d0d0d763cb64b8a5c1fe81ac241578e9d89d6263c521a98b0346
format: 1
encoding: fieldpost-json-1
parts: {inputs: ffd3b8287d88c535, state: 11e795850821f560, events: 1538b2917fc2702e}
sent:
  orders/confederate.txt: 8d7c19a18f1728b9
  orders/union.txt: 93449e46142bfa1e
  receipts.yaml: b27f2943df5f80c5
