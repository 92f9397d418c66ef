# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: b4ee21ed9080151ac8df8710e6c40cfe427501dd991ca5bda58dd0488c94b1a0
previous: 49268004d6afce6db73f121fddbb8990e680e23b4fd7b537e5629ee36023ecef
seed_hash: f2fd93a9e155d0d0d763cb64b8a5c1fe81ac241578e9d89d6263c521a98b0346
format: 1
encoding: fieldpost-json-1
parts: {inputs: faa1424a3b5fd7ef, state: 54f9726653912031, events: e99d4a84f2dc86e3}
sent:
  orders/confederate.txt: 28226af7cfd563a9
  orders/union.txt: 41842da2ecf2335a
  receipts.yaml: b5e067ad56f39406
