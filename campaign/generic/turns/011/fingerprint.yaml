# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: 3a9e6080388bbc8f9e87e45aa6cd6abb4efed8b9b9189200e8a23861c4ac5bcc
previous: 8de961db868fb3402bc4c4b7cd574c2d8cfe691864dcdada03dbcf3df9b71ac9
seed_hash: 210cf325baa9594f50d632ada0d338320283f864f51ff444fdcb6451bedc7a78
format: 1
encoding: fieldpost-json-1
parts: {inputs: bfc64d1414310f01, state: cb4629aa1d8f9a93, events: 6d01085300352fc8}
sent:
  orders/harrow.txt: 3078b6bc27af9e79
  orders/orrin.txt: 66ac3bafe8c1a9f4
  orders/vessen.txt: 844ec7851bd9fb2f
  receipts.yaml: e0c107e0e71f6095
