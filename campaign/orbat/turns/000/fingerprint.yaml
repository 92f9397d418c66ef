# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: fb674866738f244236b2475e2c1ef929a6257f8b21705418d79d83402ede4741
previous: null
seed_hash: 19d6096588babfceb8b80027b0b0e51674d2abeb761087e3a10412cfd47ca4c4
format: 1
encoding: fieldpost-json-1
parts: {inputs: 51d2e93dee926bf1, state: 8c20a33ac8ffb9c5, events: c33e1a776e45c950}
sent: {}
