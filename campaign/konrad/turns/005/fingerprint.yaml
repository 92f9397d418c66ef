# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: 3d531343068177c0852f014cf8c0c7a20dcc0c3a5115ca142d3be9afb58dfce4
previous: 9d4ba9679e179269f6f191f8136ffbd13fbec184f9d451cd85dacff2ed98f87c
seed_hash: 2a0be394782e58253c0db34c483074eea3d4777f9dbcea44af178d5977e74386
format: 1
encoding: fieldpost-json-1
parts: {inputs: fc539754f1a43895, state: e409bcab9eba8471, events: 426eea4212d65856}
sent: {orders/axis.txt: ae86fa74c1bcbe04, orders/soviet.txt: c69dd3b52fe8cb75, receipts.yaml: 4b5e7b32075d0c61}
