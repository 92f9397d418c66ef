# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: 48252e6c6d0d556fbe75300f7a67887c9af628e843a1109d39405d275923b0be
previous: ad1e118d321caf21b8b485705d160a2d31ed86386fb70cf071d7911b92854383
seed_hash: f2fd93a9e155d0d0d763cb64b8a5c1fe81ac241578e9d89d6263c521a98b0346
format: 1
encoding: fieldpost-json-1
parts: {inputs: eabdcd04fc0f7c22, state: e886bf23894dec8f, events: 2619b0440570f821}
sent:
  orders/confederate.txt: d7087e8ee30dc6f1
  orders/union.txt: 88d9e42f88d44be4
  receipts.yaml: 52cb3216a0973898
