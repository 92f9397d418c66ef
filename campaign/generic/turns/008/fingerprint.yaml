# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: c0df9403f401a5b752ae093e971b25a6e4a7651a2eb85946b9fcc3d4a69c8cb5
previous: 43ed9baf945a0c03a41e036488ad3c6d13273060418bc80c26419c4eb51b5b34
seed_hash: 210cf325baa9594f50d632ada0d338320283f864f51ff444fdcb6451bedc7a78
format: 1
encoding: fieldpost-json-1
parts: {inputs: afbcd8b428fd0d5d, state: ffc43aa0707a2788, events: 14454d60deebd8d1}
sent:
  orders/harrow.txt: 9785d21d8ca62af6
  orders/orrin.txt: 082f43265c14ce0e
  orders/vessen.txt: 9520a75536da6671
  receipts.yaml: 63ff9b3af11ceda9
