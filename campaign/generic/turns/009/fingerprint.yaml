# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: 182b8d4cde0dc966ffbfc09b45a4abc69c6e12e49039d97d422c78827fd65c7e
previous: c0df9403f401a5b752ae093e971b25a6e4a7651a2eb85946b9fcc3d4a69c8cb5
seed_hash: 210cf325baa9594f50d632ada0d338320283f864f51ff444fdcb6451bedc7a78
format: 1
encoding: fieldpost-json-1
parts: {inputs: 22eb101da5de27aa, state: 4157e45c97e7018f, events: adf698547213a22e}
sent:
  orders/harrow.txt: 1df93c9cba36f6b7
  orders/orrin.txt: adaa5ab1f8449a3b
  orders/vessen.txt: bdcc7e5aa8a7c260
  receipts.yaml: 31c64b3da5f9fc2e
