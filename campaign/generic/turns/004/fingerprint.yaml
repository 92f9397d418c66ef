# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: 32e4af943f4a876ca426605389e65e778ff8cf0a0d7482c4f98fdd213ab4f248
previous: 34f31de267e568f6863560dd150f95f4712f59c1d2178c77863be3868fc94a09
seed_hash: 210cf325baa9594f50d632ada0d338320283f864f51ff444fdcb6451bedc7a78
format: 1
encoding: fieldpost-json-1
parts: {inputs: 8cd93e5de05cfa2d, state: 881ba37bd7883bf9, events: 71b42f7904dcc5f0}
sent:
  orders/harrow.txt: 434a0043d44feb71
  orders/orrin.txt: 01c1b639fcd9c035
  orders/vessen.txt: 20a69334b5a7fc7f
  receipts.yaml: 013f7dc23c2d8ccf
