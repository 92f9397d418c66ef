# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: 811eb5c6efdfd33673904e8f75c6d6fc6bb7d0a85019429de8c17e32e7142cac
previous: 5e583abb7ccb7afa5e723c6f4d40cbc0cbfe5023addecc13970f560dab2ecba9
seed_hash: 19d6096588babfceb8b80027b0b0e51674d2abeb761087e3a10412cfd47ca4c4
format: 1
encoding: fieldpost-json-1
parts: {inputs: 8dd4025d462dce9a, state: 02c0ffd1d0b65a22, events: ebffc00e56e43da2}
sent: {orders/german.txt: 42f58fce27cfd905, orders/soviet.txt: abd79e4f59b3b312, receipts.yaml: 2f954d0f8fd349a2}
