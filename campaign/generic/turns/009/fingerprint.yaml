# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: 286bfd32d43c87de2d97bb83b4effc21652e3ff1be7ca37ad39db7c1043cc7d4
previous: 4d8dfa781a73ccd27b79f02e1f2e867d404d823d4c788753d8083f2644f56970
seed_hash: 210cf325baa9594f50d632ada0d338320283f864f51ff444fdcb6451bedc7a78
format: 1
encoding: fieldpost-json-1
parts: {inputs: 0a7d34b629989414, state: baaee098451a6a19, events: cac34ad67eb158d4}
sent:
  orders/harrow.txt: 5043463cf596f5f4
  orders/orrin.txt: af81eb8421be7de7
  orders/vessen.txt: 41acaab425d97b82
  receipts.yaml: 154420fb23cb279b
