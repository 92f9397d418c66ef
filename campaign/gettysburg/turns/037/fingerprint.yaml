# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: ead551ce5a7788492ca18ceb5249e69da1daca5a4091bec6d0311a8ecbc749ee
previous: 59f577d3c73d34c5401e6005f2101c1a4d83d47d211c4df0f9ff51cd471e59b3
seed_hash: f2fd93a9e155d0d0d763cb64b8a5c1fe81ac241578e9d89d6263c521a98b0346
format: 1
encoding: fieldpost-json-1
parts: {inputs: f4dc4d47ecb3009b, state: 980856ecc32495b1, events: 1e7c1f4353854219}
sent:
  orders/confederate.txt: 3bf70af7f8fe459b
  orders/union.txt: 04361140c6fefea8
  receipts.yaml: e6c0a7c1f9bb0fe6
