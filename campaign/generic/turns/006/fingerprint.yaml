# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: ad84ea31d241adf800edcd77735928248923e1d1feaa8dfdc228d9bdde6be991
previous: 548bc5a378667ce77e6438593494f7cd445937007d6794c18645476d058c8b94
seed_hash: 210cf325baa9594f50d632ada0d338320283f864f51ff444fdcb6451bedc7a78
format: 1
encoding: fieldpost-json-1
parts: {inputs: 90789a7e07914739, state: 43c4e142fd90c1c9, events: ddbbfd662291eb23}
sent:
  orders/harrow.txt: f7678dab792d4f62
  orders/orrin.txt: b240ad6d91a87bcb
  orders/vessen.txt: 8d286419dbdc473b
  receipts.yaml: b818d85a8edd500d
