# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: 4d8dfa781a73ccd27b79f02e1f2e867d404d823d4c788753d8083f2644f56970
previous: e9da4eee20fb8bc21b62a2629ce95d9f1b407f1bdb677bfe7c973db69752fd30
seed_hash: 210cf325baa9594f50d632ada0d338320283f864f51ff444fdcb6451bedc7a78
format: 1
encoding: fieldpost-json-1
parts: {inputs: fbc0f27ea1a8b603, state: 10685131da7c71b7, events: 02ae94198210d04c}
sent:
  orders/harrow.txt: 46609c64c66ebcc2
  orders/orrin.txt: 07c699d5c87f6e2a
  orders/vessen.txt: 1ae58526b32648c9
  receipts.yaml: 234ff27de8d3a365
