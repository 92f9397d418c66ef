# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: 715a5c342d09c318b408ae5756115772328040027cf77ce32fe3a78ae768eb8b
previous: fc3160bdfbd36c91fd4be3c748b323f39a984c3a96ed3cb2ddc43e25881101ca
seed_hash: 210cf325baa9594f50d632ada0d338320283f864f51ff444fdcb6451bedc7a78
format: 1
encoding: fieldpost-json-1
parts: {inputs: d103925460844268, state: 6ba4715bd81f479d, events: 88cb434dc2f651c9}
sent:
  orders/harrow.txt: 3e2e02b6c5994f5e
  orders/orrin.txt: 9c5d612869589eed
  orders/vessen.txt: 9520a75536da6671
  receipts.yaml: aac2fa0b3ace36e0
