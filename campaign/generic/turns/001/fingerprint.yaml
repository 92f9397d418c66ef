# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: 58a3270fe44b3765e4710dce3c579c9d97073ad99f7c226e20c4dca3b4db3460
previous: 48dc8a18070086ee294ed01141cc5632c083622aeff917e656fc8687ce535eec
seed_hash: 210cf325baa9594f50d632ada0d338320283f864f51ff444fdcb6451bedc7a78
format: 1
encoding: fieldpost-json-1
parts: {inputs: c488e8e2a773c07e, state: 2886c2cac32cce44, events: 5dedc32e1c3b95be}
sent:
  orders/harrow.txt: a8678be10c0c9881
  orders/orrin.txt: 39a4e6a7957788b5
  orders/vessen.txt: c249144706d52fa3
  receipts.yaml: ab57a547f6fecbef
