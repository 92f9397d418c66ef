# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: 52e80ae165c12c02e63a29203411abe5c52196a5ebd365f1b610a06a8f3590df
previous: 16c9de86d4fe3bfdd5119001e8f7c599dbe61d21ece24071472c60e3f0c6dd92
seed_hash: f2fd93a9e155d0d0d763cb64b8a5c1fe81ac241578e9d89d6263c521a98b0346
format: 1
encoding: fieldpost-json-1
parts: {inputs: beaed8e4dbc7c585, state: 2d9ebdde32ffe9ea, events: a1317fa6a02b9137}
sent:
  orders/confederate.txt: cb552ecea29ede59
  orders/union.txt: 31726ca5d6467748
  receipts.yaml: 5cbb59403be2acc9
