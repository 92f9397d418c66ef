# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: 26d61739a8f7702aa2a4cdb5a1b0db97bf5d98ad24e09753f381b4c1be668c85
previous: 2f2e3f461f4bfa89a1a665c93e5f15c3987d3c5e9978b69aaad4ed64f3339504
seed_hash: 2a0be394782e58253c0db34c483074eea3d4777f9dbcea44af178d5977e74386
format: 1
encoding: fieldpost-json-1
parts: {inputs: c93ea317b80a106d, state: ec4959a36d856a55, events: baa2f2ad5d55f055}
sent: {orders/axis.txt: 117f9a85b843c04a, orders/soviet.txt: e9a18cc0fca40209, receipts.yaml: e26c89068d227f21}
