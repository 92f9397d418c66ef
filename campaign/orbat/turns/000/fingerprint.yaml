# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: 4e41307cce2a2fe181e147be2b283890abb7460fefe1c11dbff223e340e12e68
previous: null
seed_hash: 19d6096588babfceb8b80027b0b0e51674d2abeb761087e3a10412cfd47ca4c4
format: 1
encoding: fieldpost-json-1
parts: {inputs: f68ecdc0ff2be6ea, state: 33508d47e89e9f3c, events: c33e1a776e45c950}
sent: {}
