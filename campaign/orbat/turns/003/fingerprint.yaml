# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: 79dc1774bbf269b603ed619128673003bf9102f187a2646e523cac55392fafd4
previous: 11decd3b1a2829a2facd0ee03415c5d5515bc48184ef497a52c044fa9b25ef2c
seed_hash: 19d6096588babfceb8b80027b0b0e51674d2abeb761087e3a10412cfd47ca4c4
format: 1
encoding: fieldpost-json-1
parts: {inputs: 8b03d26bfe40c1d8, state: f67102e9bf08ee3e, events: 7524e36e739d0150}
sent: {orders/german.txt: 9f2ce4ab9b13e2ad, orders/soviet.txt: e79e5632e291e9f6, receipts.yaml: 8d6c36e6f3794b56}
