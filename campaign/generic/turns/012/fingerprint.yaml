# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: 0d0be68df3183eca90f33aafa9ba91f2c12c57e239213875e0b27d9f4d0c1063
previous: e9ee9d56169e2799f19af6cb787914c1bfb626e2c5f4822b6e863c89ccbf9976
seed_hash: 210cf325baa9594f50d632ada0d338320283f864f51ff444fdcb6451bedc7a78
format: 1
encoding: fieldpost-json-1
parts: {inputs: 31e0ce959146f496, state: fba22c5c9d06aff2, events: 7a38d5a2fdf3b94b}
sent:
  orders/harrow.txt: b7a7c66e1465872f
  orders/orrin.txt: 6bd188ee17e50735
  orders/vessen.txt: 21c89aea60f4b967
  receipts.yaml: 49bff6e875c9a148
