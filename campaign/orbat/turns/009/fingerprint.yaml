# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: ff4bd21dcb0745c37921124b16060a34b79537d3b1410f13b04f0a5bf5abfff3
previous: 76d2aeb3c7101eaa0528ebf11afacd2dff07e1586473a012fc24e0fee8d1eff0
seed_hash: 19d6096588babfceb8b80027b0b0e51674d2abeb761087e3a10412cfd47ca4c4
format: 1
encoding: fieldpost-json-1
parts: {inputs: f9fb607da3a9573b, state: 02c0ffd1d0b65a22, events: ebffc00e56e43da2}
sent: {orders/german.txt: 42f58fce27cfd905, orders/soviet.txt: abd79e4f59b3b312, receipts.yaml: 337a3dc713c39d3e}
