# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: e11a9b962bd3182e724904a9c0de4c89d77bd5acbcc69c7a98a23d69bb89d5d0
previous: b4ee21ed9080151ac8df8710e6c40cfe427501dd991ca5bda58dd0488c94b1a0
seed_hash: f2fd93a9e155d0d0d763cb64b8a5c1fe81ac241578e9d89d6263c521a98b0346
format: 1
encoding: fieldpost-json-1
parts: {inputs: 8c47e0cfc153266e, state: 273856b711c2f7e6, events: c118ade6b8cb5c7d}
sent:
  orders/confederate.txt: b65d409f62d55e50
  orders/union.txt: 19e0fb0ee6d3b8fe
  receipts.yaml: b8f3851fa2b5f626
