# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: 38b0b9f0410e2b25b46ebe014c21c46b1ab57618ef35fd86796e7ec27b206275
previous: db793cbef8512c5c5b9f9e27c8b58746854ccee53b876268a1c6e5f57e1ee095
seed_hash: 210cf325baa9594f50d632ada0d338320283f864f51ff444fdcb6451bedc7a78
format: 1
encoding: fieldpost-json-1
parts: {inputs: ddee460580fe6d58, state: 369a81452583d7cc, events: da84c12e0ec61e6d}
sent:
  orders/harrow.txt: 851a611ec4ce1031
  orders/orrin.txt: e2f0b1a7ef7a38fe
  orders/vessen.txt: 90ddbcdc475455a2
  receipts.yaml: 96f81fc71befc403
