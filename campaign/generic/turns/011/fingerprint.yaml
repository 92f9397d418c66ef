# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: 11cdb7ba49b0d3aee5740eac217407778e763ce171a3d5a920d1f83e2080c768
previous: c42a8a24cea31db662b40a59d40c83eb9a8acf81177cadf54415b772bcc9e5a0
seed_hash: 210cf325baa9594f50d632ada0d338320283f864f51ff444fdcb6451bedc7a78
format: 1
encoding: fieldpost-json-1
parts: {inputs: 1fb681735e536454, state: 851f72bf1c7ed47e, events: 3140d832136366bb}
sent:
  orders/harrow.txt: 565a86e5e0486b1a
  orders/orrin.txt: 95026a82edbb22d0
  orders/vessen.txt: 6db031ad9bdbef67
  receipts.yaml: 920fa826ce645216
