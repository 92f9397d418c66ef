# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: 4d189ace9b630b2ef83ff12d8913b81bad7aa144a936e39ce43205384b08a941
previous: ff4bd21dcb0745c37921124b16060a34b79537d3b1410f13b04f0a5bf5abfff3
seed_hash: 19d6096588babfceb8b80027b0b0e51674d2abeb761087e3a10412cfd47ca4c4
format: 1
encoding: fieldpost-json-1
parts: {inputs: e49959e6adc1e030, state: 0c7989417b5efc1d, events: 3e47728e5a752a16}
sent: {orders/german.txt: 3743748accb0a54e, orders/soviet.txt: 47e1f7c447d808c5, receipts.yaml: dcfedfd3cc7e858f}
