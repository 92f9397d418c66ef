# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: 564c1437249dda66041f44669d5d4dc8b2093ab143965f2b2e740071757a1ac2
previous: ee0c58a13503612032c1327aaa5d7e946d3b5f4513b6cc8900a176957a37c2c5
seed_hash: 210cf325baa9594f50d632ada0d338320283f864f51ff444fdcb6451bedc7a78
format: 1
encoding: fieldpost-json-1
parts: {inputs: f8d9d7adcb3a3e5f, state: 881ba37bd7883bf9, events: 71b42f7904dcc5f0}
sent:
  orders/harrow.txt: 434a0043d44feb71
  orders/orrin.txt: 01c1b639fcd9c035
  orders/vessen.txt: 20a69334b5a7fc7f
  receipts.yaml: 534915291be9e742
