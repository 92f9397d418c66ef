# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: 3981e1ee268a7a38d9c90f5fafb5f5f72dcb015a95da520b1db0a6db3122cf87
previous: 3f0fc62b3427388ec6e80e0feccbbb308800e641497c4a0a784ab336d5e9c41d
seed_hash: 212e75551641f9c97d341cd74ac84bf9256769a0d3a93089d60a29f3fb7b5c34
format: 1
encoding: fieldpost-json-1
parts: {inputs: a98c6546f19a35dd, state: 399daf294a5a0e92, events: c2fadcbfd78d270a}
sent:
  orders/confederate.txt: 73cd32df423fb20b
  orders/union.txt: 69af6a265e2aabe8
  receipts.yaml: 371e1ad328aa009a
