# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: ff8ce2a3fa5858f7796e36caa7002ab54d43b0ab0e48f6ecef568bff5426ea42
previous: 7da207eb27f14fdbabefbfb9e1029e841c33ed36c9badbd23d41bd6f4a1c4053
seed_hash: 19d6096588babfceb8b80027b0b0e51674d2abeb761087e3a10412cfd47ca4c4
format: 1
encoding: fieldpost-json-1
parts: {inputs: fbc8ff40a6560e91, state: d194f7d8ac0f05a7, events: 67634a50b7d5db3b}
sent: {orders/german.txt: a22b2e11fd8743cf, orders/soviet.txt: 8ad731ba158ca48e, receipts.yaml: 5d04ac720693c02b}
