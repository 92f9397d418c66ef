# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: cc8544a6f0da082716a929a35a01b9e0ceddc294b7fd8845355f4cd60e9a3373
previous: 6ec1a35ad349df63846c8c1da9e024c8cc3b1b9e29311da6d76d3f5d85e90ec5
seed_hash: f2fd93a9e155d0d0d763cb64b8a5c1fe81ac241578e9d89d6263c521a98b0346
format: 1
encoding: fieldpost-json-1
parts: {inputs: 6195dcbf8e5ebee1, state: 4e6ca09b7ed958cf, events: 0fe0f5667d5d9339}
sent:
  orders/confederate.txt: 8cc1014d6684ff56
  orders/union.txt: c37a34fb991f28f1
  receipts.yaml: 149aa7d73c63b265
