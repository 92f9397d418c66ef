# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: 16c9de86d4fe3bfdd5119001e8f7c599dbe61d21ece24071472c60e3f0c6dd92
previous: 7c90238b44d7e64b320a71302f7ffdb3ae38a74c0c7ed8c72afd1c6863b8f69d
seed_hash: f2fd93a9e155d0d0d763cb64b8a5c1fe81ac241578e9d89d6263c521a98b0346
format: 1
encoding: fieldpost-json-1
parts: {inputs: 908242e39212a0cf, state: 1501d1b2f3595e0e, events: 65860dbe408fbcb5}
sent:
  orders/confederate.txt: 662402ca23265cce
  orders/union.txt: bc3ff2eedb2830a9
  receipts.yaml: b05af8b3b02a683a
