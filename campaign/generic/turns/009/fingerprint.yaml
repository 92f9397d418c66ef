# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: 3de40cd4a862b678800a34726cb57d8a45df0e1782eacbaef33d3da511679f2f
previous: 26347da7dcff342772079ee0fce5834c0ca49e633e6dc327280451e746c44b9a
seed_hash: 210cf325baa9594f50d632ada0d338320283f864f51ff444fdcb6451bedc7a78
format: 1
encoding: fieldpost-json-1
parts: {inputs: cc90afb60040ec65, state: a5face535f47be0c, events: cd64515e4e78eb96}
sent:
  orders/harrow.txt: 5865e42563bcecdc
  orders/orrin.txt: 12531f6a1f24db46
  orders/vessen.txt: 3165b61a17935b98
  receipts.yaml: aa6e63d776c2de54
