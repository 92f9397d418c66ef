# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: 5edb4a86d8f5fc16ddad3207c3517378fd2070ede2fe04fe72affe6f67c0a64d
previous: 8a9a65d4342d4c145d7fed97f622a3087a62f7b84b7fe56df88e05d2953247e6
seed_hash: f2fd93a9e155d0d0d763cb64b8a5c1fe81ac241578e9d89d6263c521a98b0346
format: 1
encoding: fieldpost-json-1
parts: {inputs: 7cafe450f64b3854, state: f8bc1f78dc7760fd, events: 0f84dcf416fb510e}
sent:
  orders/confederate.txt: cd71ed30407b8106
  orders/union.txt: aafd1eaec8c691e7
  receipts.yaml: edc7e2ef8b9059e3
