# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: 9d5dde32185b53db4d88ef20f0c605c48392f04b194b18b68c19072e214d739d
previous: 163b4c9d3332b5544bf74cd63a65a508eaee01621c8af7f78ece923cf23c8076
seed_hash: 210cf325baa9594f50d632ada0d338320283f864f51ff444fdcb6451bedc7a78
format: 1
encoding: fieldpost-json-1
parts: {inputs: a7f25857bc0dc4fb, state: bc82925a4bb0a338, events: 7a5e191b88a7dfaf}
sent:
  orders/harrow.txt: da0484962c72e696
  orders/orrin.txt: 943ec41ec4587896
  orders/vessen.txt: 7afef1d163f5c89f
  receipts.yaml: 1b55b3d80bc12740
