# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: b55010fa19afaa2d5d339d43b42120e65f60c5ca88c6845455c46101ac43befb
previous: 9fbcd13071d3a7a4d03b3851616e3c6416b4a6ffadbb6daee06de02a939f66a6
seed_hash: 2a0be394782e58253c0db34c483074eea3d4777f9dbcea44af178d5977e74386
format: 1
encoding: fieldpost-json-1
parts: {inputs: c0d0a08b8e611780, state: a609acfdac5484b1, events: 5ac46b9e57de52d7}
sent: {orders/axis.txt: d3786bbc06ad0f84, orders/soviet.txt: 9d8306e7c1771168, receipts.yaml: a54b6eb921113cf3}
