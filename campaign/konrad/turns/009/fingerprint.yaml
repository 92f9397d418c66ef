# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: 9fbcd13071d3a7a4d03b3851616e3c6416b4a6ffadbb6daee06de02a939f66a6
previous: 2ba50e927ed89c1eeda0f00cab1cfa0534cfa38186251f017fe22027e1b3aa2d
seed_hash: 2a0be394782e58253c0db34c483074eea3d4777f9dbcea44af178d5977e74386
format: 1
encoding: fieldpost-json-1
parts: {inputs: 748980c55b874182, state: 98869c5eb7261660, events: 3679ab343f5b9a4f}
sent: {orders/axis.txt: e7751c551a867cb1, orders/soviet.txt: fd0d7864fe98ff50, receipts.yaml: 17504d1ea63e3052}
