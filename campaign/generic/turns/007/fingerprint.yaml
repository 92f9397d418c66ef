# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: e9da4eee20fb8bc21b62a2629ce95d9f1b407f1bdb677bfe7c973db69752fd30
previous: ad84ea31d241adf800edcd77735928248923e1d1feaa8dfdc228d9bdde6be991
seed_hash: 210cf325baa9594f50d632ada0d338320283f864f51ff444fdcb6451bedc7a78
format: 1
encoding: fieldpost-json-1
parts: {inputs: 0d84a184e50a7fd3, state: a5f35aade36a3d83, events: c088ee61c0ed01fd}
sent:
  orders/harrow.txt: 47bdb62244531e4d
  orders/orrin.txt: f6a4b2d625ce6a3a
  orders/vessen.txt: d154f19d2e8472c2
  receipts.yaml: 0e6472d541954248
