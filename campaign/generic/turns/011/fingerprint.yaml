# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: e9ee9d56169e2799f19af6cb787914c1bfb626e2c5f4822b6e863c89ccbf9976
previous: fcb7126c463dae37ca65703e7feef16a1c6a45a8804a2945e77ec8745cc0cd0e
seed_hash: 210cf325baa9594f50d632ada0d338320283f864f51ff444fdcb6451bedc7a78
format: 1
encoding: fieldpost-json-1
parts: {inputs: 267a740408702339, state: c9ce7ef8ddf02fc4, events: eaa739cf691a5f37}
sent:
  orders/harrow.txt: 59d911d39ceca070
  orders/orrin.txt: 6577ecb2a9cb764b
  orders/vessen.txt: 470f0bf88d892945
  receipts.yaml: ead1695c0e848483
