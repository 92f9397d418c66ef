# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: 38b54ba64ccc1323379b94921c7289788db593d51376214748b99b0b656f0abc
previous: 6b7ffcc346c1a5dea1b9c144e9572373546c54831f6ebde780a367face8c34f1
seed_hash: 210cf325baa9594f50d632ada0d338320283f864f51ff444fdcb6451bedc7a78
format: 1
encoding: fieldpost-json-1
parts: {inputs: d0d047c82f767763, state: 851f72bf1c7ed47e, events: 3140d832136366bb}
sent:
  orders/harrow.txt: 565a86e5e0486b1a
  orders/orrin.txt: 95026a82edbb22d0
  orders/vessen.txt: 6db031ad9bdbef67
  receipts.yaml: 9b2d3e19983ad853
