# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: 1a2bec554154f496644a1d720115f6762ec3c099aa857f8165170231a5affbcd
previous: 87422c8ca13408193c58e4b1447b80109682791c33fa19057f33d234b1a738cd
seed_hash: f2fd93a9e155d0d0d763cb64b8a5c1fe81ac241578e9d89d6263c521a98b0346
format: 1
encoding: fieldpost-json-1
parts: {inputs: 8664e71dc0cd1a0b, state: a5efa1c116c0f28c, events: 22b9c9fdf6ad9a8a}
sent:
  orders/confederate.txt: 5094892e62062cec
  orders/union.txt: 87560341bcb13be0
  receipts.yaml: 3f04a736eb43168c
