# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: 3c370fbb286f8181ca4f6b931dbffa488a7afcd7839802415ed1967ee3a1e1a5
previous: b7fc077f0a7ddee3f65d59ea8cee5076709600fe0c827d9790c9bbb99ed273be
seed_hash: f2fd93a9e155d0d0d763cb64b8a5c1fe81ac241578e9d89d6263c521a98b0346
format: 1
encoding: fieldpost-json-1
parts: {inputs: 7ee5c8697613682e, state: 9e8a0d74c6dec59f, events: 2cfb2c8c28d86aaa}
sent:
  orders/confederate.txt: ed1fa5c3199ba2bd
  orders/union.txt: 75b35750076930cb
  receipts.yaml: c501c314b371c1ae
