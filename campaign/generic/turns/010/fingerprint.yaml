# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: 6b7ffcc346c1a5dea1b9c144e9572373546c54831f6ebde780a367face8c34f1
previous: 3de40cd4a862b678800a34726cb57d8a45df0e1782eacbaef33d3da511679f2f
seed_hash: 210cf325baa9594f50d632ada0d338320283f864f51ff444fdcb6451bedc7a78
format: 1
encoding: fieldpost-json-1
parts: {inputs: a106e43f4e6232aa, state: 75d498e28f9c3162, events: 17eafd5fd7523768}
sent:
  orders/harrow.txt: 97529abe1cc29132
  orders/orrin.txt: 49c97629626d9a8b
  orders/vessen.txt: ff4237c2ecd4a43b
  receipts.yaml: 73a57b0da6a66394
