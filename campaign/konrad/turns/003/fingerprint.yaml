# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: 336d45609b67b7fb848e228447a8a03775aef0c9d3d6de0c577a2f380629c830
previous: 54c49689746b55e4272bd50205b0c7cb11185a5b2e8e43bf3d51e1bb9509477a
seed_hash: 2a0be394782e58253c0db34c483074eea3d4777f9dbcea44af178d5977e74386
format: 1
encoding: fieldpost-json-1
parts: {inputs: a1244adfb0d8e4d6, state: e6bea013f1639f01, events: a29a3b3c55f31725}
sent: {orders/axis.txt: 68282f65e489b536, orders/soviet.txt: 3ef7f5e169aab5e2, receipts.yaml: cddb61e948007112}
