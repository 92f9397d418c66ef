# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: 098d811c655a14d579004129b0d3500969123f38b19ce2ecb92f66c26095e310
previous: c2ee19a5a154d17881087fe688c61d3b67ee34f943542f5c547a2ba32f3d7bca
seed_hash: 2a0be394782e58253c0db34c483074eea3d4777f9dbcea44af178d5977e74386
format: 1
encoding: fieldpost-json-1
parts: {inputs: 61e435dc4eeee5ad, state: df7511c0c72097df, events: 75bd67bb2c55b476}
sent: {orders/axis.txt: ac6a450a3cc89e2c, orders/soviet.txt: 5bd54eaa6160c3df, receipts.yaml: 8971ea2cb84a14d5}
