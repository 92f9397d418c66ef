# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: 163b4c9d3332b5544bf74cd63a65a508eaee01621c8af7f78ece923cf23c8076
previous: 41e8e640f8d34203f518d1cde2695a6a7031e5a81109476a060527ebd3b72a9b
seed_hash: 210cf325baa9594f50d632ada0d338320283f864f51ff444fdcb6451bedc7a78
format: 1
encoding: fieldpost-json-1
parts: {inputs: 99e7ce8ff9a8b246, state: d5b8653d07e4adb6, events: 5baafab08084056e}
sent:
  orders/harrow.txt: 404ae4bf53176103
  orders/orrin.txt: 5458a3516b9052fe
  orders/vessen.txt: 82ca97e32de7271d
  receipts.yaml: d6b76f3ecc0da391
