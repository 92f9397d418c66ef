# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: d717d0ae678aca6e689c5a27c6fa5c9d34f65c14b21e3a538dbd7d723357e565
previous: null
seed_hash: f2fd93a9e155d0d0d763cb64b8a5c1fe81ac241578e9d89d6263c521a98b0346
format: 1
encoding: fieldpost-json-1
parts: {inputs: d5ef3819eccb45ef, state: 0054f7a83802c6ca, events: 088d8f450fa7e847}
sent: {}
