# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: c42a8a24cea31db662b40a59d40c83eb9a8acf81177cadf54415b772bcc9e5a0
previous: 07758c411b57f6964f64882dbaab4baf6a28d7ad0bb9aa4a721a370f2a9074e8
seed_hash: 210cf325baa9594f50d632ada0d338320283f864f51ff444fdcb6451bedc7a78
format: 1
encoding: fieldpost-json-1
parts: {inputs: 455e251eeaed0b21, state: 75d498e28f9c3162, events: 17eafd5fd7523768}
sent:
  orders/harrow.txt: 97529abe1cc29132
  orders/orrin.txt: 49c97629626d9a8b
  orders/vessen.txt: ff4237c2ecd4a43b
  receipts.yaml: b63dbf673540b91d
