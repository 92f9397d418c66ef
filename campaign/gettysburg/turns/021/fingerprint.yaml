# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: e3c1056d6d5577a7a887b572859e08f96844dd27867b389336e591020fc2536d
previous: f4abc6af295dc73e7e0a1bae940bf898b5aadf395f015dcc9d1b2a6b9fe9a44d
seed_hash: f2fd93a9e155d0d0d763cb64b8a5c1fe81ac241578e9d89d6263c521a98b0346
format: 1
encoding: fieldpost-json-1
parts: {inputs: 5dd5a4de9ebad4a9, state: 9e63b2d93f5ccf04, events: d35b2b699862a1b9}
sent:
  orders/confederate.txt: 4905455cf89740d5
  orders/union.txt: d2dd054fe71b8bc8
  receipts.yaml: a3151bca607bbc48
