# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: 2f5a5eb142f657eb546a1a21c054e277b7a86292abc598efd33fffb23690bb7b
previous: ca9dab6098b11a18b51fc71bf5dcfee2355ac5d51c7fe4e0f7c1143e4b4feb75
seed_hash: f2fd93a9e155d0d0d763cb64b8a5c1fe81ac241578e9d89d6263c521a98b0346
format: 1
encoding: fieldpost-json-1
parts: {inputs: c7b4c8bf8cc7c7a4, state: 663edf513b1ac6a2, events: c1f975f8c313b91e}
sent:
  orders/confederate.txt: e4f3d02efa984cee
  orders/union.txt: 0affb455970c79ab
  receipts.yaml: dbbd877a9a39d8ee
