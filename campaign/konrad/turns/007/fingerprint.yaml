# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: dda40bda7f4e1202d99280434531d9765a7558e8d7d8a4411f7a3d5071e473df
previous: 3803aefd0f4cd0a90ded00885a5418b18021d86ad75f48122699a36591d6b3ef
seed_hash: 2a0be394782e58253c0db34c483074eea3d4777f9dbcea44af178d5977e74386
format: 1
encoding: fieldpost-json-1
parts: {inputs: f6786d923a2c537e, state: ec4959a36d856a55, events: baa2f2ad5d55f055}
sent: {orders/axis.txt: 117f9a85b843c04a, orders/soviet.txt: e9a18cc0fca40209, receipts.yaml: fc36eba2086dfabd}
