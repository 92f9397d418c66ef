# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: 0e394767f3a41a31517ad2722e6c7df19194299250b5c0f5b1621e1399a0ba99
previous: 79dc1774bbf269b603ed619128673003bf9102f187a2646e523cac55392fafd4
seed_hash: 19d6096588babfceb8b80027b0b0e51674d2abeb761087e3a10412cfd47ca4c4
format: 1
encoding: fieldpost-json-1
parts: {inputs: 440c81595fe4ada5, state: e11decdf638ef21f, events: 0ec3fe5572045123}
sent: {orders/german.txt: e847b996aa069209, orders/soviet.txt: 10f730dda0a0e740, receipts.yaml: 9ecf1da920e7eb6c}
