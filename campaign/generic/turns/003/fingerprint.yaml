# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: 34f31de267e568f6863560dd150f95f4712f59c1d2178c77863be3868fc94a09
previous: a630825b09deae078b045d9fef08e87292edf0c8218651d3696d9291df09a47f
seed_hash: 210cf325baa9594f50d632ada0d338320283f864f51ff444fdcb6451bedc7a78
format: 1
encoding: fieldpost-json-1
parts: {inputs: 21e22c3922b3f49f, state: fc80ed59185bcfe9, events: 60c55bbda36b6ed8}
sent:
  orders/harrow.txt: 349e0176c97b4c3e
  orders/orrin.txt: a3f40db28e67e46c
  orders/vessen.txt: 6a05757938ec5a05
  receipts.yaml: e2761db8ee37aba0
