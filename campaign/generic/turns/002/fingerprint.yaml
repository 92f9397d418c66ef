# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: 41e8e640f8d34203f518d1cde2695a6a7031e5a81109476a060527ebd3b72a9b
previous: 8a77eefa253c53a8ce59592a773f407ce8115765739c1b931e342add53072e08
seed_hash: 210cf325baa9594f50d632ada0d338320283f864f51ff444fdcb6451bedc7a78
format: 1
encoding: fieldpost-json-1
parts: {inputs: 9ff60daef75ef261, state: 6822823363205a86, events: 9bf105eda3e03a01}
sent:
  orders/harrow.txt: 57de626656dfd209
  orders/orrin.txt: 67215eecdcb9cd76
  orders/vessen.txt: 1dbb4ac6fde1061a
  receipts.yaml: a942fc70000140c2
