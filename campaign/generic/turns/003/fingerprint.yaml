# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: ee0c58a13503612032c1327aaa5d7e946d3b5f4513b6cc8900a176957a37c2c5
previous: 38b0b9f0410e2b25b46ebe014c21c46b1ab57618ef35fd86796e7ec27b206275
seed_hash: 210cf325baa9594f50d632ada0d338320283f864f51ff444fdcb6451bedc7a78
format: 1
encoding: fieldpost-json-1
parts: {inputs: 24bd6210d02d53e9, state: fc80ed59185bcfe9, events: 60c55bbda36b6ed8}
sent:
  orders/harrow.txt: 349e0176c97b4c3e
  orders/orrin.txt: a3f40db28e67e46c
  orders/vessen.txt: 6a05757938ec5a05
  receipts.yaml: 9f2b5cb4c32f1ec5
