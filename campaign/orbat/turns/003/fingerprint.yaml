# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: d1f291e6eca0238ee6ea19065eef422c0e0c576990433980cf7cf40de6f6819c
previous: a32ab3e51651d1b329b027568fee7abd746d8fd3c795e10f22dd25f0a6e804ac
seed_hash: 19d6096588babfceb8b80027b0b0e51674d2abeb761087e3a10412cfd47ca4c4
format: 1
encoding: fieldpost-json-1
parts: {inputs: 05238c2aa51624ff, state: 024d82f786f70f44, events: fe73f3fa6e6570af}
sent: {orders/german.txt: d3cc4bb79d339b20, orders/soviet.txt: 5fc0450eb2ddf7b7, receipts.yaml: a237c56fa9bdf6c8}
