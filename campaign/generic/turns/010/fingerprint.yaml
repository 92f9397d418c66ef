# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: fcb7126c463dae37ca65703e7feef16a1c6a45a8804a2945e77ec8745cc0cd0e
previous: 286bfd32d43c87de2d97bb83b4effc21652e3ff1be7ca37ad39db7c1043cc7d4
seed_hash: 210cf325baa9594f50d632ada0d338320283f864f51ff444fdcb6451bedc7a78
format: 1
encoding: fieldpost-json-1
parts: {inputs: b6a1194c0ab750f3, state: 56dad0ca7574e601, events: 56a15bd3abc58a5b}
sent:
  orders/harrow.txt: eb5d8486b89ee8aa
  orders/orrin.txt: 462473e112cdfd73
  orders/vessen.txt: 80696c4e258c71d0
  receipts.yaml: 6d71e454261400f9
