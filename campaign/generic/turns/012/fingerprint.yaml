# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: 4834a9bc447a7aeded722235997f6b9b51eccf4631d27317331bfb1517c3fff3
previous: 3a9e6080388bbc8f9e87e45aa6cd6abb4efed8b9b9189200e8a23861c4ac5bcc
seed_hash: 210cf325baa9594f50d632ada0d338320283f864f51ff444fdcb6451bedc7a78
format: 1
encoding: fieldpost-json-1
parts: {inputs: 28a716db543996cb, state: 712166a0cd2cfd8b, events: 54bccb53a621f077}
sent:
  orders/harrow.txt: bc8b182dc1ade00e
  orders/orrin.txt: 4a6b4300c167adab
  orders/vessen.txt: 41a489d1c36148e0
  receipts.yaml: fc0e4af81c63bded
