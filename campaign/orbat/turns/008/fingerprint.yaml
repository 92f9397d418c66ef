# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: 5e583abb7ccb7afa5e723c6f4d40cbc0cbfe5023addecc13970f560dab2ecba9
previous: fa31cceaa53488fc1362eb04fe2ba010e52083c8820bb21aad6607d6281dfbb4
seed_hash: 19d6096588babfceb8b80027b0b0e51674d2abeb761087e3a10412cfd47ca4c4
format: 1
encoding: fieldpost-json-1
parts: {inputs: 92df448ecd4de444, state: da7e38cff1d4f292, events: 63f928ebc4fed2e4}
sent: {orders/german.txt: a8ac8a6ed6d91b58, orders/soviet.txt: ab8ea1354d40d5c8, receipts.yaml: a95007b840974a6d}
