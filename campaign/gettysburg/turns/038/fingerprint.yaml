# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: ca9dab6098b11a18b51fc71bf5dcfee2355ac5d51c7fe4e0f7c1143e4b4feb75
previous: ead551ce5a7788492ca18ceb5249e69da1daca5a4091bec6d0311a8ecbc749ee
seed_hash: f2fd93a9e155d0d0d763cb64b8a5c1fe81ac241578e9d89d6263c521a98b0346
format: 1
encoding: fieldpost-json-1
parts: {inputs: 03c5c736fe97a405, state: 5a6458289174769a, events: 4b52ebbbd4f98a74}
sent:
  orders/confederate.txt: 7c2a99bfcdb88124
  orders/union.txt: 7d09d978152ed05c
  receipts.yaml: 619dabe675bb826c
