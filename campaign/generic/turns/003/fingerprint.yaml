# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: fa511e3799de1d477801fdf676be4c0dc2abd1d98811bebe5c7bf0023b28d99b
previous: 67b86747a95f1bfe224468f5218908f9dfb0f581b4531c789f0de9b600a54498
seed_hash: 210cf325baa9594f50d632ada0d338320283f864f51ff444fdcb6451bedc7a78
format: 1
encoding: fieldpost-json-1
parts: {inputs: b16a402dedf538e7, state: fc80ed59185bcfe9, events: 60c55bbda36b6ed8}
sent:
  orders/harrow.txt: 349e0176c97b4c3e
  orders/orrin.txt: a3f40db28e67e46c
  orders/vessen.txt: 6a05757938ec5a05
  receipts.yaml: ad178cd4395df15c
