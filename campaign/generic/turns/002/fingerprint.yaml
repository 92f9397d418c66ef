# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: a630825b09deae078b045d9fef08e87292edf0c8218651d3696d9291df09a47f
previous: 16d0565a67335d3fb6d09dea14aaa890e367dd8f76198b342df2312bc967ca51
seed_hash: 210cf325baa9594f50d632ada0d338320283f864f51ff444fdcb6451bedc7a78
format: 1
encoding: fieldpost-json-1
parts: {inputs: 06aa5e32e69ac2a7, state: 369a81452583d7cc, events: da84c12e0ec61e6d}
sent:
  orders/harrow.txt: 851a611ec4ce1031
  orders/orrin.txt: e2f0b1a7ef7a38fe
  orders/vessen.txt: 90ddbcdc475455a2
  receipts.yaml: 752b8aa3c3d280ba
