# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: 8b977cf64a25a83f160276d6823245f627efe8b747900a21512003a9fd506d47
previous: 1a2bec554154f496644a1d720115f6762ec3c099aa857f8165170231a5affbcd
seed_hash: f2fd93a9e155d0d0d763cb64b8a5c1fe81ac241578e9d89d6263c521a98b0346
format: 1
encoding: fieldpost-json-1
parts: {inputs: 8bb2ac9b5e61a7ba, state: e000a7a6dcd3d12b, events: 3f18c2b3ff887ee3}
sent:
  orders/confederate.txt: f0dc7c16fa89058b
  orders/union.txt: 4d8b24da741a070f
  receipts.yaml: a44c61dd193d8d79
