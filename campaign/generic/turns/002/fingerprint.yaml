# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: 67b86747a95f1bfe224468f5218908f9dfb0f581b4531c789f0de9b600a54498
previous: 58a3270fe44b3765e4710dce3c579c9d97073ad99f7c226e20c4dca3b4db3460
seed_hash: 210cf325baa9594f50d632ada0d338320283f864f51ff444fdcb6451bedc7a78
format: 1
encoding: fieldpost-json-1
parts: {inputs: d8d3109dd294c2b2, state: 369a81452583d7cc, events: da84c12e0ec61e6d}
sent:
  orders/harrow.txt: 851a611ec4ce1031
  orders/orrin.txt: e2f0b1a7ef7a38fe
  orders/vessen.txt: 90ddbcdc475455a2
  receipts.yaml: e851fe8c66a56b85
