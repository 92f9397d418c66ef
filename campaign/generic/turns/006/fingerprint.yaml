# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: fe324c97a79d9787e4e53c7b6e8381548b4c46bb4c5b49b88c952486a7bb9451
previous: b61af4295a74009dbcc3f8e81f700c3464d9ca94e4d25271577e22b9175a826e
seed_hash: 210cf325baa9594f50d632ada0d338320283f864f51ff444fdcb6451bedc7a78
format: 1
encoding: fieldpost-json-1
parts: {inputs: 698726466ee85b85, state: c6a3a65f0e020a27, events: 320757a94dcd9725}
sent:
  orders/harrow.txt: 3816ff0b30e03ef7
  orders/orrin.txt: 17e82db8f340da6d
  orders/vessen.txt: 9c01628940dd1fb5
  receipts.yaml: b09734e86f0888de
