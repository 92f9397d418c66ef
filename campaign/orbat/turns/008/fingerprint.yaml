# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: 76d2aeb3c7101eaa0528ebf11afacd2dff07e1586473a012fc24e0fee8d1eff0
previous: 69ad4b846b164415601e1bc2b3f8d353c72ed20e7415ee27daaec441ebedd641
seed_hash: 19d6096588babfceb8b80027b0b0e51674d2abeb761087e3a10412cfd47ca4c4
format: 1
encoding: fieldpost-json-1
parts: {inputs: dfec600f811cedb9, state: da7e38cff1d4f292, events: 63f928ebc4fed2e4}
sent: {orders/german.txt: a8ac8a6ed6d91b58, orders/soviet.txt: ab8ea1354d40d5c8, receipts.yaml: 5b0841d89f743fd4}
