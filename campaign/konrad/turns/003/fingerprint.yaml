# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: 5d2276eb95793e77af6a142f226414d91b3628094aabca1a029336c8b4f02582
previous: ef1d91d83458316b49dbb633a9ac59187bd0f9e23d48a486ca12895a8ee67e1c
seed_hash: 2a0be394782e58253c0db34c483074eea3d4777f9dbcea44af178d5977e74386
format: 1
encoding: fieldpost-json-1
parts: {inputs: ecf573ccd5335ab6, state: e6bea013f1639f01, events: 229214aee1bafe74}
sent: {orders/axis.txt: 68282f65e489b536, orders/soviet.txt: 3ef7f5e169aab5e2, receipts.yaml: 20987e595b4627b8}
