# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: fea6a72a52c193c5050229f8483791e0e662d736ee7849ee09e37a248d23222f
previous: d45215e4984520c926be053f405dcefc19a31f2b5b19d8f0cf3078f3b1ceb898
seed_hash: fd7e38dcb6bc2f97abdd2e7087474383eaa1d88666962f0b60234ca9997b7c0b
format: 1
encoding: fieldpost-json-1
parts: {inputs: 6503018340ee1b3f, state: 525226ec7892a0c2, events: 7ef8ff6a99b25963}
sent: {orders/german.txt: ce2a69178329cbe6, orders/soviet.txt: 35714ef616c5cbdf, receipts.yaml: d70b079bf33eaf7f}
