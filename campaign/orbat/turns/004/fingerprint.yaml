# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: 38838be8b672157117bf87d3e625731e75f2f7aa159bf392999178f1787603b6
previous: 81a686ad27b28e0e6233909203fc7d7f99324e89a4a5553d05d6ef99ff820bbc
seed_hash: 19d6096588babfceb8b80027b0b0e51674d2abeb761087e3a10412cfd47ca4c4
format: 1
encoding: fieldpost-json-1
parts: {inputs: 23d76ff87b515b31, state: d8663bb3b57761dc, events: 030fdc7f9a5c36c2}
sent: {orders/german.txt: 119ec748490171ab, orders/soviet.txt: 09033695de7b4dd9, receipts.yaml: b402e9925d383729}
