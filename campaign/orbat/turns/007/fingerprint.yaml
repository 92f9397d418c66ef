# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: fa31cceaa53488fc1362eb04fe2ba010e52083c8820bb21aad6607d6281dfbb4
previous: 864c2c98e8cf0712bdb3ec3bc9cb39e2770643a7c2dfb2b846c2dd9b25d9b072
seed_hash: 19d6096588babfceb8b80027b0b0e51674d2abeb761087e3a10412cfd47ca4c4
format: 1
encoding: fieldpost-json-1
parts: {inputs: 4a146e3ff5c916f9, state: 75de8d4eb8ec6ab4, events: c18a21bf41bce8a1}
sent: {orders/german.txt: c31874b16c3e81c5, orders/soviet.txt: 069ff86430ded11b, receipts.yaml: 12df9ed212842faf}
