# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: 7f2860db30c96ab5af6a1164da2ca20dfab510db12200119ba24038bdb4bfecf
previous: 350e316b0e3719800d5a943dd67e8f7808671cb0ad47349d3827ade000985912
seed_hash: f2fd93a9e155d0d0d763cb64b8a5c1fe81ac241578e9d89d6263c521a98b0346
format: 1
encoding: fieldpost-json-1
parts: {inputs: 91765d95d7d8d76a, state: 77a707e6686005b5, events: 0801758c981137e1}
sent:
  orders/confederate.txt: feaeac0ab5bfef83
  orders/union.txt: f1c65130b471b791
  receipts.yaml: 47f4589b64d76c5e
