# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: 34abf4142244a449ca5d856ab9a233ad99617e4a09ff1fa0652f64e52cef4157
previous: a83fda580cb464d939d2c69e5787ef9ea112583bf590442a4181c32d6ef39379
seed_hash: f2fd93a9e155d0d0d763cb64b8a5c1fe81ac241578e9d89d6263c521a98b0346
format: 1
encoding: fieldpost-json-1
parts: {inputs: ee6a5dba3a9119f4, state: affd7914a6043fdf, events: ccc374147c0c0c03}
sent:
  orders/confederate.txt: 483ac3c68727942c
  orders/union.txt: 5413cfb3039e0252
  receipts.yaml: a7d374aebcc98301
