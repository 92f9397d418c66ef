# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: 350e316b0e3719800d5a943dd67e8f7808671cb0ad47349d3827ade000985912
previous: df979ac78cd9dc06244ea9df36ff0486c5223358ab6209218835f9362473f235
seed_hash: f2fd93a9e155d0d0d763cb64b8a5c1fe81ac241578e9d89d6263c521a98b0346
format: 1
encoding: fieldpost-json-1
parts: {inputs: 1808a1644425d5fd, state: 72d740de0d5c0997, events: 0224b2ab3f319ebb}
sent:
  orders/confederate.txt: d753488f96534ef0
  orders/union.txt: 66073840b797e7ec
  receipts.yaml: 899aafa6ef758a94
