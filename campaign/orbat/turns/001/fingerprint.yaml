# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: d1babe3d1e21339210e46e9940ac81777d2433115055dd0512dfbb15a5fd87a0
previous: 4e41307cce2a2fe181e147be2b283890abb7460fefe1c11dbff223e340e12e68
seed_hash: 19d6096588babfceb8b80027b0b0e51674d2abeb761087e3a10412cfd47ca4c4
format: 1
encoding: fieldpost-json-1
parts: {inputs: dee299f110ef5592, state: 7071697b6f8449d7, events: 590f59af73aaa277}
sent: {orders/german.txt: d02fd3843af44603, orders/soviet.txt: 1339a5219e3f3e7c, receipts.yaml: ef481827194a3bd0}
