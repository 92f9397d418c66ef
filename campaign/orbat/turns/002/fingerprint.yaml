# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: 11decd3b1a2829a2facd0ee03415c5d5515bc48184ef497a52c044fa9b25ef2c
previous: 30cadbe3dd8fb3fd4fa5c8139b4bdd51cffd8dc0cfc4fdf484f9d6e877169c43
seed_hash: 19d6096588babfceb8b80027b0b0e51674d2abeb761087e3a10412cfd47ca4c4
format: 1
encoding: fieldpost-json-1
parts: {inputs: 778392a484063f85, state: 3834e63e2b6ffeff, events: 1f88d9ef686bb67d}
sent: {orders/german.txt: e51a8b0d0f1c571f, orders/soviet.txt: 9f0c143f2482779b, receipts.yaml: 01fe3dbfcff940da}
