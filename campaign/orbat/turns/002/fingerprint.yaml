# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: a32ab3e51651d1b329b027568fee7abd746d8fd3c795e10f22dd25f0a6e804ac
previous: a9a0c1742a3179439c803ccf77949c5a3703678f74ea90ceba512f1ab7c3378e
seed_hash: 19d6096588babfceb8b80027b0b0e51674d2abeb761087e3a10412cfd47ca4c4
format: 1
encoding: fieldpost-json-1
parts: {inputs: 40ed43bce4b836f6, state: 545343c7a17a083b, events: aeea12da13730887}
sent: {orders/german.txt: 64efd6374328efd7, orders/soviet.txt: fd67abc68d9486db, receipts.yaml: 3290b5658919da8b}
