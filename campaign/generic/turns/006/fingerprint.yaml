# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: b6f5b124fa25fb4e857ce0c029b972bb6e00b4f64884782949c13e5b5e47f89c
previous: f741f3da39e3ffa6cb778c300398efb88f0a08bc93e0138aec0f85df71435c38
seed_hash: 210cf325baa9594f50d632ada0d338320283f864f51ff444fdcb6451bedc7a78
format: 1
encoding: fieldpost-json-1
parts: {inputs: b63a4c7c427f8f01, state: c6a3a65f0e020a27, events: 320757a94dcd9725}
sent:
  orders/harrow.txt: 3816ff0b30e03ef7
  orders/orrin.txt: 17e82db8f340da6d
  orders/vessen.txt: 9c01628940dd1fb5
  receipts.yaml: 0a6a2910423f3855
