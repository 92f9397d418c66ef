# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: fd81ca402ffabf1879de93b8a35446482168d7d6f0e785aca7860ef3a4879081
previous: fb58603f63ff713714334caef99f439f33a98c3dd557a12d4623befd5f70af91
seed_hash: f2fd93a9e155d0d0d763cb64b8a5c1fe81ac241578e9d89d6263c521a98b0346
format: 1
encoding: fieldpost-json-1
parts: {inputs: 355f2a00affd6271, state: 331dee71718ad6f5, events: 1acc275ee85646e4}
sent:
  orders/confederate.txt: 32186c0b7a884d96
  orders/union.txt: efbaf774f031a955
  receipts.yaml: 0849602fb406b157
