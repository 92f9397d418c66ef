# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: 0811999816274c86a486621668700c8984076f64b804a8511a84cd2ac4f97ba5
previous: 6d1c62210e138309cb335f3897cf758ae52691c6bf8c45fc692af1472014f8e9
seed_hash: 2a0be394782e58253c0db34c483074eea3d4777f9dbcea44af178d5977e74386
format: 1
encoding: fieldpost-json-1
parts: {inputs: 8b0867e904f486d0, state: aa27a084bb5f93e7, events: 36a494a85f3d1ad8}
sent: {orders/axis.txt: 6ef9781b6ccc772d, orders/soviet.txt: 9ef3bddf60fa2ce3, receipts.yaml: acd194324b799930}
