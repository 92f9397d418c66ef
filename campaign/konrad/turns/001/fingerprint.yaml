# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: 628d79f479b27bb11f106bbab74b30f592ce1a616e20d786e82ef8c445f9e709
previous: 89a0e35cf25efcfc7a65b392fb8ee26ac81cc1579c354cf761c75218b8d94630
seed_hash: 2a0be394782e58253c0db34c483074eea3d4777f9dbcea44af178d5977e74386
format: 1
encoding: fieldpost-json-1
parts: {inputs: 362a0ca9bf0bcd2e, state: d334fc04db62fc73, events: 28d7f3b8e2a99407}
sent: {orders/axis.txt: 73d9b4e52dfa462f, orders/soviet.txt: d33e8f4cc4ddbe65, receipts.yaml: 6fd99c5ccfa12a54}
