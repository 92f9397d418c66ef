# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: a35e3f9cd47ce8d69a2f375ddf91eb60bc76701cee980f3812cbbb4446bc7a58
previous: a9d53c3f9a3dc7ff24ad62b35207a01d8dd1d7639a1c144945c95443b20f3877
seed_hash: 19d6096588babfceb8b80027b0b0e51674d2abeb761087e3a10412cfd47ca4c4
format: 1
encoding: fieldpost-json-1
parts: {inputs: 1b281c3e90ad28d1, state: 0e75f04280af93b0, events: 64b5baedb018a6b4}
sent: {orders/german.txt: 3bfc084918a0fdf4, orders/soviet.txt: ec6036c78e84c24f, receipts.yaml: 38a8670ad914da24}
