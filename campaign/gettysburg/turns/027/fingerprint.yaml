# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: 414976ecd05e0c454d0b77f82a4455e270c56ad0c05f74606d5ce67a452ec51d
previous: 3c370fbb286f8181ca4f6b931dbffa488a7afcd7839802415ed1967ee3a1e1a5
seed_hash: f2fd93a9e155d0d0d763cb64b8a5c1fe81ac241578e9d89d6263c521a98b0346
format: 1
encoding: fieldpost-json-1
parts: {inputs: 309b921b9097345c, state: 5f02e3880239c404, events: d43fa2e8833e583f}
sent:
  orders/confederate.txt: db0a250e02e8837c
  orders/union.txt: 9db71952524d6b2f
  receipts.yaml: 272a05fe2d29222a
