# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: a615ac7b9c847478accffcc5cc4050280134d422db121edd14152e0a6d24940f
previous: c2cc99c226742c986fcff22d18f0875a9ce37fc92c7878b8d5274152efad42f2
seed_hash: 2a0be394782e58253c0db34c483074eea3d4777f9dbcea44af178d5977e74386
format: 1
encoding: fieldpost-json-1
parts: {inputs: 7dc7f2865e323231, state: 52c869c10f98a898, events: 5f3349f6b83172b5}
sent: {orders/axis.txt: 7c8850fd0a718ab3, orders/soviet.txt: 088ee7bb25c9fe86, receipts.yaml: 9ac2244a154d4a45}
