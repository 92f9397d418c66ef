# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: fb58603f63ff713714334caef99f439f33a98c3dd557a12d4623befd5f70af91
previous: 7f2860db30c96ab5af6a1164da2ca20dfab510db12200119ba24038bdb4bfecf
seed_hash: f2fd93a9e155d0d0d763cb64b8a5c1fe81ac241578e9d89d6263c521a98b0346
format: 1
encoding: fieldpost-json-1
parts: {inputs: 4e4e94f7f69402b9, state: 72b96fe9c31991ac, events: 7f25cdef53b51808}
sent:
  orders/confederate.txt: 9456d80334133f88
  orders/union.txt: 32c17fd16d186279
  receipts.yaml: 5bb6c1398c400209
