# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: 897cc44a9ff6a8b52e40ca66c0c744de59338521559d2cbe287486e93ff7f311
previous: 52e80ae165c12c02e63a29203411abe5c52196a5ebd365f1b610a06a8f3590df
seed_hash: f2fd93a9e155d0d0d763cb64b8a5c1fe81ac241578e9d89d6263c521a98b0346
format: 1
encoding: fieldpost-json-1
parts: {inputs: 6a74cd8e173b884a, state: abeaae201645b03c, events: 24628e2a5f0b5d85}
sent:
  orders/confederate.txt: 94fe7f59ddf360ad
  orders/union.txt: 6e8f518508bb6c93
  receipts.yaml: c94c9bc5aac5d851
