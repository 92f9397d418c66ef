# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: 548bc5a378667ce77e6438593494f7cd445937007d6794c18645476d058c8b94
previous: 9d5dde32185b53db4d88ef20f0c605c48392f04b194b18b68c19072e214d739d
seed_hash: 210cf325baa9594f50d632ada0d338320283f864f51ff444fdcb6451bedc7a78
format: 1
encoding: fieldpost-json-1
parts: {inputs: 7ffe4906a7d6047a, state: 4f339b8fef72d78c, events: 6fe35aacb2c3810b}
sent:
  orders/harrow.txt: bc8bec99f899e831
  orders/orrin.txt: 060c1c7dc141c633
  orders/vessen.txt: f99253d5f617b55f
  receipts.yaml: c6f93e129c061064
