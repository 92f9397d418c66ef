# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: c38ba5aee39b74dd638464a6b9c4535c5523a9851383a9f8b3b5750f476fff18
previous: 157028b1dad50c6954774d39ceedf4ad07daedf85fdfcbae1052c96b24c0ec88
seed_hash: f2fd93a9e155d0d0d763cb64b8a5c1fe81ac241578e9d89d6263c521a98b0346
format: 1
encoding: fieldpost-json-1
parts: {inputs: 034a83411cebf424, state: 1585927be1c92aa4, events: 250941aee8cc4311}
sent:
  orders/confederate.txt: 5e622e44ee8ffbd3
  orders/union.txt: b9c45ca9070fb7e5
  receipts.yaml: eef6cd3a75d56cf2
