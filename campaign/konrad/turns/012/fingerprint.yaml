# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: b7a3503222b7470e637328fc17b455f2af7c17314a820f099f57a1d7bd69571e
previous: a615ac7b9c847478accffcc5cc4050280134d422db121edd14152e0a6d24940f
seed_hash: 2a0be394782e58253c0db34c483074eea3d4777f9dbcea44af178d5977e74386
format: 1
encoding: fieldpost-json-1
parts: {inputs: 762c89b7ab876840, state: aa27a084bb5f93e7, events: ff80636fa011e43a}
sent: {orders/axis.txt: 6ef9781b6ccc772d, orders/soviet.txt: 9ef3bddf60fa2ce3, receipts.yaml: 91e76b984b5f662e}
