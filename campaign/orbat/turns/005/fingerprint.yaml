# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: 9edb5f44ede4e5582a2b3f1fc4fe114cbd105198091d017367bbd83cf674a72f
previous: 0e394767f3a41a31517ad2722e6c7df19194299250b5c0f5b1621e1399a0ba99
seed_hash: 19d6096588babfceb8b80027b0b0e51674d2abeb761087e3a10412cfd47ca4c4
format: 1
encoding: fieldpost-json-1
parts: {inputs: 3f23fd87adfc8d5c, state: 163c76d4769faa7a, events: 09905917898e5eb3}
sent: {orders/german.txt: 8104e6de92675b7d, orders/soviet.txt: 68e278dcfc985c22, receipts.yaml: 1e97d3b53557b963}
