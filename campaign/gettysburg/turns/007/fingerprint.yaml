# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: 8ac9d7da4588829668f665dfe37d7d59790aa8c1b2f643c8cc3daad811a2dc62
previous: 18e1040ba0d866da6a08308e7374d19e0b1c452d4981e88565ec746bfcc9aa2d
seed_hash: f2fd93a9e155d0d0d763cb64b8a5c1fe81ac241578e9d89d6263c521a98b0346
format: 1
encoding: fieldpost-json-1
parts: {inputs: 73d36071bee16dbd, state: 9cb934f4eb83912d, events: d277cb12703a282f}
sent:
  orders/confederate.txt: 9f712ad5d16cc256
  orders/union.txt: 781ed5808ce9f4db
  receipts.yaml: b1abc5bc793d0c25
