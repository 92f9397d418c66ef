# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: 6ec1a35ad349df63846c8c1da9e024c8cc3b1b9e29311da6d76d3f5d85e90ec5
previous: 8b977cf64a25a83f160276d6823245f627efe8b747900a21512003a9fd506d47
seed_hash: f2fd93a9e155d0d0d763cb64b8a5c1fe81ac241578e9d89d6263c521a98b0346
format: 1
encoding: fieldpost-json-1
parts: {inputs: 2aca9cc81e211966, state: f7c9aa1c2a245a01, events: fccb563ba18e0abc}
sent:
  orders/confederate.txt: 1d34a4e542678b85
  orders/union.txt: 1d4ae9d89e3e758c
  receipts.yaml: 0a57122fac9f83b9
