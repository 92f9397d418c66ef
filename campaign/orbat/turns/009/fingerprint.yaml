# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: a9d53c3f9a3dc7ff24ad62b35207a01d8dd1d7639a1c144945c95443b20f3877
previous: e107f0303e35488be2af48184f4fdfb6756ee44f5a6d0b62d2edced06aebfb8b
seed_hash: 19d6096588babfceb8b80027b0b0e51674d2abeb761087e3a10412cfd47ca4c4
format: 1
encoding: fieldpost-json-1
parts: {inputs: 95e819892da96653, state: 89c6ffa79bd065b5, events: 3e828f49b9e4684d}
sent: {orders/german.txt: 499d2dd569782416, orders/soviet.txt: 2be982fa314a987a, receipts.yaml: d8899989700b6720}
