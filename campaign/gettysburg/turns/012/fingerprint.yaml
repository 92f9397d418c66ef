# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: b733ab59e81d1081d66f65afbba9f6777ac750923f04c06083f4c341ef8aedeb
previous: 4accf4692962f3cd04bf9ba67c26bf56eb888f6ce605c2182b8245664c3ad425
seed_hash: f2fd93a9e155d0d0d763cb64b8a5c1fe81ac241578e9d89d6263c521a98b0346
format: 1
encoding: fieldpost-json-1
parts: {inputs: cc839ba379ea8526, state: 8e48d3d17c7ed1fb, events: 53c49446342a55a6}
sent:
  orders/confederate.txt: 3e5ac12bc1c3a8d2
  orders/union.txt: 9abe94cb18bb7592
  receipts.yaml: 50e4d209ccd79c09
