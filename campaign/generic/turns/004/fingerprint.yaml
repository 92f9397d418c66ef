# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: 72cdea37dc3a97774d01a3e004db39de51d4acb2dedc10fa48cba0d6f8fafa99
previous: fa511e3799de1d477801fdf676be4c0dc2abd1d98811bebe5c7bf0023b28d99b
seed_hash: 210cf325baa9594f50d632ada0d338320283f864f51ff444fdcb6451bedc7a78
format: 1
encoding: fieldpost-json-1
parts: {inputs: ecec0e3906524c1e, state: 40c5d0869bc3db04, events: 7ce10a1caaf8e945}
sent:
  orders/harrow.txt: 434a0043d44feb71
  orders/orrin.txt: 01c1b639fcd9c035
  orders/vessen.txt: 20a69334b5a7fc7f
  receipts.yaml: 06c6d2c654ac04c0
