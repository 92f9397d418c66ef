# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: a83fda580cb464d939d2c69e5787ef9ea112583bf590442a4181c32d6ef39379
previous: c85451427857667495e1038b51dc6efed7d344db2e1924a918b21ae4b84c51f1
seed_hash: f2fd93a9e155d0d0d763cb64b8a5c1fe81ac241578e9d89d6263c521a98b0346
format: 1
encoding: fieldpost-json-1
parts: {inputs: 1c244517a0c049a1, state: 7a96fb26d2cdac81, events: 055d01e53b22bd2e}
sent:
  orders/confederate.txt: 9bd7871aa9de55f7
  orders/union.txt: 8dc6b2505d595df7
  receipts.yaml: c251e8964b9e7857
