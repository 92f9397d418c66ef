# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: e107f0303e35488be2af48184f4fdfb6756ee44f5a6d0b62d2edced06aebfb8b
previous: ff8ce2a3fa5858f7796e36caa7002ab54d43b0ab0e48f6ecef568bff5426ea42
seed_hash: 19d6096588babfceb8b80027b0b0e51674d2abeb761087e3a10412cfd47ca4c4
format: 1
encoding: fieldpost-json-1
parts: {inputs: 4c6a986119932e8b, state: ab82af961c2f00e0, events: 800c704396b1bc67}
sent: {orders/german.txt: 2b3034ad642a4c70, orders/soviet.txt: 8f85d7dfd5eba7c0, receipts.yaml: 022787a1b8f686d1}
