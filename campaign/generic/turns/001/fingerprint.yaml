# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: 8a77eefa253c53a8ce59592a773f407ce8115765739c1b931e342add53072e08
previous: 0296e8a5993eab30aa5ce794c4a5b3e7e3577bca10a65e74c3aaba9bfbac03a3
seed_hash: 210cf325baa9594f50d632ada0d338320283f864f51ff444fdcb6451bedc7a78
format: 1
encoding: fieldpost-json-1
parts: {inputs: 5408b2b23dd3dda5, state: 36df9d5cf7532f55, events: 7e69a5f776be69ea}
sent:
  orders/harrow.txt: 6e18869a23f67f8e
  orders/orrin.txt: eba33a2759b34737
  orders/vessen.txt: a753f3569993c484
  receipts.yaml: 27d1503e91d0f9ea
