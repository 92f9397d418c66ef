# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: 31896dd5685a044230d3e10412deec9c482b8c49db608036d970e44ab320d259
previous: 811eb5c6efdfd33673904e8f75c6d6fc6bb7d0a85019429de8c17e32e7142cac
seed_hash: 19d6096588babfceb8b80027b0b0e51674d2abeb761087e3a10412cfd47ca4c4
format: 1
encoding: fieldpost-json-1
parts: {inputs: 237db3e0add2c738, state: 0c7989417b5efc1d, events: 3e47728e5a752a16}
sent: {orders/german.txt: 3743748accb0a54e, orders/soviet.txt: 47e1f7c447d808c5, receipts.yaml: e2c63fdb4247f01a}
