# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: 0d0b56cbba3ee846f10bfb54fdb52d0d62175732b14984310583fd6c3ba642f6
previous: null
seed_hash: 2a0be394782e58253c0db34c483074eea3d4777f9dbcea44af178d5977e74386
format: 1
encoding: fieldpost-json-1
parts: {inputs: e4d97b89306dc0fd, state: 40387aa2118c677b, events: 4e2a8933faf3219d}
sent: {}
