# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: ef1d91d83458316b49dbb633a9ac59187bd0f9e23d48a486ca12895a8ee67e1c
previous: 628d79f479b27bb11f106bbab74b30f592ce1a616e20d786e82ef8c445f9e709
seed_hash: 2a0be394782e58253c0db34c483074eea3d4777f9dbcea44af178d5977e74386
format: 1
encoding: fieldpost-json-1
parts: {inputs: 743cd7b673126dc2, state: d08bfec1661d9ae0, events: 5f901ef919c062d7}
sent: {orders/axis.txt: d320229596e8377c, orders/soviet.txt: de44170a772667bd, receipts.yaml: 5e4d4d0804d47585}
