# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: cedc79fefb052531770e07bc7eaeff38f40782346a5cbb3dc272b53cb7f02306
previous: 0d0b56cbba3ee846f10bfb54fdb52d0d62175732b14984310583fd6c3ba642f6
seed_hash: 2a0be394782e58253c0db34c483074eea3d4777f9dbcea44af178d5977e74386
format: 1
encoding: fieldpost-json-1
parts: {inputs: 86cfa4fd6b6b4278, state: d334fc04db62fc73, events: 28d7f3b8e2a99407}
sent: {orders/axis.txt: 73d9b4e52dfa462f, orders/soviet.txt: d33e8f4cc4ddbe65, receipts.yaml: 899b8943c2c00b41}
