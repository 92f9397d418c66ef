# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: 89a0e35cf25efcfc7a65b392fb8ee26ac81cc1579c354cf761c75218b8d94630
previous: null
seed_hash: 2a0be394782e58253c0db34c483074eea3d4777f9dbcea44af178d5977e74386
format: 1
encoding: fieldpost-json-1
parts: {inputs: 1b3225ade25d6eb9, state: 40387aa2118c677b, events: 4e2a8933faf3219d}
sent: {}
