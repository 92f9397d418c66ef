# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: 40df1961a96e9dd94e8ae3607c0b3676eef9636b0157139d4a2d903c87c50218
previous: null
seed_hash: 212e75551641f9c97d341cd74ac84bf9256769a0d3a93089d60a29f3fb7b5c34
format: 1
encoding: fieldpost-json-1
parts: {inputs: 50a9a07400291e6d, state: 987f9f47f34ddd5c, events: 28e0d11bb00d4264}
sent: {}
