# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: 85c18766373333445418ff62f16b1925b07bcddbd0df1abf4a25649490bca036
previous: 72cdea37dc3a97774d01a3e004db39de51d4acb2dedc10fa48cba0d6f8fafa99
seed_hash: 210cf325baa9594f50d632ada0d338320283f864f51ff444fdcb6451bedc7a78
format: 1
encoding: fieldpost-json-1
parts: {inputs: 97f40b16a3ebf24b, state: f21e423a927c32da, events: 01ad61dc24d4453e}
sent:
  orders/harrow.txt: 88922de325bb9eba
  orders/orrin.txt: 1f60c06a5653e3dc
  orders/vessen.txt: fd53fcc6af49c0dd
  receipts.yaml: 8f771212c737abec
