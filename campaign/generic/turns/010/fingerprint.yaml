# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: 8de961db868fb3402bc4c4b7cd574c2d8cfe691864dcdada03dbcf3df9b71ac9
previous: 182b8d4cde0dc966ffbfc09b45a4abc69c6e12e49039d97d422c78827fd65c7e
seed_hash: 210cf325baa9594f50d632ada0d338320283f864f51ff444fdcb6451bedc7a78
format: 1
encoding: fieldpost-json-1
parts: {inputs: b2488be27c00edc9, state: fb12f7832b525ae3, events: ae93a11f819ec086}
sent:
  orders/harrow.txt: 0dde8ef2cc88737f
  orders/orrin.txt: f094737151635533
  orders/vessen.txt: 09e4c08c38b6eec6
  receipts.yaml: 22a6975b5ade86d1
