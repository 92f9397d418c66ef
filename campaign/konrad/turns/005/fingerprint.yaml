# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: 96e254a086d58e6acecd909dbe232872e970fdbdf2ca02f5b3f8475d205caf19
previous: 25c693f93c627aba5192c0c4dbd0bb6abf5cef65109dd27dedc7e8aeadbdb924
seed_hash: 2a0be394782e58253c0db34c483074eea3d4777f9dbcea44af178d5977e74386
format: 1
encoding: fieldpost-json-1
parts: {inputs: 1d4672fe7d5127ae, state: e409bcab9eba8471, events: 426eea4212d65856}
sent: {orders/axis.txt: ae86fa74c1bcbe04, orders/soviet.txt: c69dd3b52fe8cb75, receipts.yaml: aba3d43095b23fa1}
