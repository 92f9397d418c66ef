# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: 157028b1dad50c6954774d39ceedf4ad07daedf85fdfcbae1052c96b24c0ec88
previous: 48df6d08525e2f33b7e8f291a83e6859028a2673532ea0b008f9349e2baf96b8
seed_hash: f2fd93a9e155d0d0d763cb64b8a5c1fe81ac241578e9d89d6263c521a98b0346
format: 1
encoding: fieldpost-json-1
parts: {inputs: 0f39a53bdcf995b9, state: 9de9c84a01a3a594, events: 156f9d13a8d9fd7c}
sent:
  orders/confederate.txt: 6057243aa7c3dd85
  orders/union.txt: da1415869988a63c
  receipts.yaml: da4b968498b78337
