# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: 4f3b9d835ed3fb5ea6308f062d223d14ba0bbbc8aa97aa7ed2daeea2d1fd5209
previous: b6f5b124fa25fb4e857ce0c029b972bb6e00b4f64884782949c13e5b5e47f89c
seed_hash: 210cf325baa9594f50d632ada0d338320283f864f51ff444fdcb6451bedc7a78
format: 1
encoding: fieldpost-json-1
parts: {inputs: a1db7bb19d52e2cc, state: 8c1c6bd745ff4719, events: 74c0899667ab14ec}
sent:
  orders/harrow.txt: 2f1c1fbdb6432fe3
  orders/orrin.txt: 09a1afb2e48e5c73
  orders/vessen.txt: c0634db81ea1f859
  receipts.yaml: dc62670f976ea2d0
