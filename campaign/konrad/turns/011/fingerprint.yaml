# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: 6d1c62210e138309cb335f3897cf758ae52691c6bf8c45fc692af1472014f8e9
previous: b55010fa19afaa2d5d339d43b42120e65f60c5ca88c6845455c46101ac43befb
seed_hash: 2a0be394782e58253c0db34c483074eea3d4777f9dbcea44af178d5977e74386
format: 1
encoding: fieldpost-json-1
parts: {inputs: 905e887caa09018c, state: 52c869c10f98a898, events: 5f3349f6b83172b5}
sent: {orders/axis.txt: 7c8850fd0a718ab3, orders/soviet.txt: 088ee7bb25c9fe86, receipts.yaml: c1967445684e11a3}
