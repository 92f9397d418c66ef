# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: 3803aefd0f4cd0a90ded00885a5418b18021d86ad75f48122699a36591d6b3ef
previous: 96e254a086d58e6acecd909dbe232872e970fdbdf2ca02f5b3f8475d205caf19
seed_hash: 2a0be394782e58253c0db34c483074eea3d4777f9dbcea44af178d5977e74386
format: 1
encoding: fieldpost-json-1
parts: {inputs: 46cbfe5729354cb5, state: 14de8026d489753e, events: a33c584a19a6ddcc}
sent: {orders/axis.txt: c6f516fee40d6cf5, orders/soviet.txt: dfe04b9c1d750a1e, receipts.yaml: a21f1b2a5f95eca0}
