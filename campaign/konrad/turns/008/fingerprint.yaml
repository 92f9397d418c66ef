# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: 2ba50e927ed89c1eeda0f00cab1cfa0534cfa38186251f017fe22027e1b3aa2d
previous: dda40bda7f4e1202d99280434531d9765a7558e8d7d8a4411f7a3d5071e473df
seed_hash: 2a0be394782e58253c0db34c483074eea3d4777f9dbcea44af178d5977e74386
format: 1
encoding: fieldpost-json-1
parts: {inputs: cc9530e8855c864e, state: d9ebd21ebb95465f, events: 3982c7a83f3e7d91}
sent: {orders/axis.txt: 720d73009f823a08, orders/soviet.txt: 68886e62b7a52c24, receipts.yaml: b0a530e3532203e0}
