# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: c2cc99c226742c986fcff22d18f0875a9ce37fc92c7878b8d5274152efad42f2
previous: 8cabf38585e5b9e36c61bee50262a0203ddcbc7ff0f831b923b74a24b87db651
seed_hash: 2a0be394782e58253c0db34c483074eea3d4777f9dbcea44af178d5977e74386
format: 1
encoding: fieldpost-json-1
parts: {inputs: e0bc4ea9d987d6dc, state: a609acfdac5484b1, events: 5ac46b9e57de52d7}
sent: {orders/axis.txt: d3786bbc06ad0f84, orders/soviet.txt: 9d8306e7c1771168, receipts.yaml: 1a8846f2567c33ad}
