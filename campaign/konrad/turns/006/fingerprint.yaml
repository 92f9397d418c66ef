# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: 2f2e3f461f4bfa89a1a665c93e5f15c3987d3c5e9978b69aaad4ed64f3339504
previous: 3d531343068177c0852f014cf8c0c7a20dcc0c3a5115ca142d3be9afb58dfce4
seed_hash: 2a0be394782e58253c0db34c483074eea3d4777f9dbcea44af178d5977e74386
format: 1
encoding: fieldpost-json-1
parts: {inputs: 881df7e5580bdfad, state: 14de8026d489753e, events: a33c584a19a6ddcc}
sent: {orders/axis.txt: c6f516fee40d6cf5, orders/soviet.txt: dfe04b9c1d750a1e, receipts.yaml: 5d4148abf3f72b89}
