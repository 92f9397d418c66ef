# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: 26347da7dcff342772079ee0fce5834c0ca49e633e6dc327280451e746c44b9a
previous: 4f3b9d835ed3fb5ea6308f062d223d14ba0bbbc8aa97aa7ed2daeea2d1fd5209
seed_hash: 210cf325baa9594f50d632ada0d338320283f864f51ff444fdcb6451bedc7a78
format: 1
encoding: fieldpost-json-1
parts: {inputs: 0fa84f61003bc3ae, state: 6ba4715bd81f479d, events: 88cb434dc2f651c9}
sent:
  orders/harrow.txt: 3e2e02b6c5994f5e
  orders/orrin.txt: 9c5d612869589eed
  orders/vessen.txt: 9520a75536da6671
  receipts.yaml: 2a714c2e8dd746c2
