# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: fc3160bdfbd36c91fd4be3c748b323f39a984c3a96ed3cb2ddc43e25881101ca
previous: fe324c97a79d9787e4e53c7b6e8381548b4c46bb4c5b49b88c952486a7bb9451
seed_hash: 210cf325baa9594f50d632ada0d338320283f864f51ff444fdcb6451bedc7a78
format: 1
encoding: fieldpost-json-1
parts: {inputs: 8eb91997aeeac325, state: 8c1c6bd745ff4719, events: 74c0899667ab14ec}
sent:
  orders/harrow.txt: 2f1c1fbdb6432fe3
  orders/orrin.txt: 09a1afb2e48e5c73
  orders/vessen.txt: c0634db81ea1f859
  receipts.yaml: 64eac89d6841d02d
