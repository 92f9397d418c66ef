# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: c85451427857667495e1038b51dc6efed7d344db2e1924a918b21ae4b84c51f1
previous: e11a9b962bd3182e724904a9c0de4c89d77bd5acbcc69c7a98a23d69bb89d5d0
seed_hash: f2fd93a9e155d0d0d763cb64b8a5c1fe81ac241578e9d89d6263c521a98b0346
format: 1
encoding: fieldpost-json-1
parts: {inputs: 8f5dea6031de9faa, state: a71543a676e56ebc, events: 62510d9d0ca5093c}
sent:
  orders/confederate.txt: 4d9d2228378e453b
  orders/union.txt: be27a74157aeeed5
  receipts.yaml: 540ea249d2b8e685
