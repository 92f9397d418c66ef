# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: 4e121cad6fa9de36a731ccb047005581802d2e0e7ce43e94177f5ab3116cc469
previous: null
seed_hash: fd7e38dcb6bc2f97abdd2e7087474383eaa1d88666962f0b60234ca9997b7c0b
format: 1
encoding: fieldpost-json-1
parts: {inputs: 448d030340e46617, state: 14bc50c46378a842, events: 2970e689ce6fa11d}
sent: {}
