# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: ab77530a77eeb209dc45296688aaf5680044895ae19e033deb2ba23d63e897ba
previous: 8ac9d7da4588829668f665dfe37d7d59790aa8c1b2f643c8cc3daad811a2dc62
seed_hash: f2fd93a9e155d0d0d763cb64b8a5c1fe81ac241578e9d89d6263c521a98b0346
format: 1
encoding: fieldpost-json-1
parts: {inputs: 140621a674ffd0d7, state: 7e7f25987b8c534b, events: 8efab3ab68e1bf39}
sent:
  orders/confederate.txt: 33266eb3c26c1de9
  orders/union.txt: f907e1025b980843
  receipts.yaml: 886369bdc303c6fd
