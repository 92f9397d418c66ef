# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: 8a9a65d4342d4c145d7fed97f622a3087a62f7b84b7fe56df88e05d2953247e6
previous: fd81ca402ffabf1879de93b8a35446482168d7d6f0e785aca7860ef3a4879081
seed_hash: f2fd93a9e155d0d0d763cb64b8a5c1fe81ac241578e9d89d6263c521a98b0346
format: 1
encoding: fieldpost-json-1
parts: {inputs: 40affe20f4cb3364, state: 9e2e7c07feb58c66, events: 839960d0654b9c22}
sent:
  orders/confederate.txt: a1385630ce8a520e
  orders/union.txt: 3045ada68599b45e
  receipts.yaml: bf50fb2405059294
