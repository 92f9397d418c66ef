# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: 30cadbe3dd8fb3fd4fa5c8139b4bdd51cffd8dc0cfc4fdf484f9d6e877169c43
previous: fb674866738f244236b2475e2c1ef929a6257f8b21705418d79d83402ede4741
seed_hash: 19d6096588babfceb8b80027b0b0e51674d2abeb761087e3a10412cfd47ca4c4
format: 1
encoding: fieldpost-json-1
parts: {inputs: a49d6839b7cd3662, state: 171dbceb22c2f59e, events: c2745b25fda57309}
sent: {orders/german.txt: 0321533110dbb90a, orders/soviet.txt: 23328821f1b3b214, receipts.yaml: 106a1b8adb7a84f7}
