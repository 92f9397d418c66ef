# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: 659ab67a56ffceafbfc46df6369d8789fc76d8d9d592737913637f431952efec
previous: 48252e6c6d0d556fbe75300f7a67887c9af628e843a1109d39405d275923b0be
seed_hash: f2fd93a9e155d0d0d763cb64b8a5c1fe81ac241578e9d89d6263c521a98b0346
format: 1
encoding: fieldpost-json-1
parts: {inputs: 89495967066888f5, state: c2614df0b5c20cca, events: e743dce616a47fdf}
sent:
  orders/confederate.txt: d6813014fff2b342
  orders/union.txt: 6ad7d4971b151055
  receipts.yaml: 1e7fd2773220e179
