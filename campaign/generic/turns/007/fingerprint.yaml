# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: 43ed9baf945a0c03a41e036488ad3c6d13273060418bc80c26419c4eb51b5b34
previous: a3c11f4707908607f27d5d623ee1cbb5722162f5d75d0f3dbaf94031eba91cd8
seed_hash: 210cf325baa9594f50d632ada0d338320283f864f51ff444fdcb6451bedc7a78
format: 1
encoding: fieldpost-json-1
parts: {inputs: 266dbabc1d2d7175, state: 0eaea286cc2b2467, events: 59f7d5a390ac9d72}
sent:
  orders/harrow.txt: 923c49e2e077d9c3
  orders/orrin.txt: 0b830d0c9b8e6f5f
  orders/vessen.txt: c0634db81ea1f859
  receipts.yaml: 9e3e77f66e5d8ef7
