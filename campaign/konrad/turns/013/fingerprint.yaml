# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: 4d9f13844fb7d94c2ecc459e6c1a26d95a8eb5f41fccc967a82ee96ae0412970
previous: b7a3503222b7470e637328fc17b455f2af7c17314a820f099f57a1d7bd69571e
seed_hash: 2a0be394782e58253c0db34c483074eea3d4777f9dbcea44af178d5977e74386
format: 1
encoding: fieldpost-json-1
parts: {inputs: 8410953e66666fc6, state: 038570655ef3e2a0, events: fce291da57ac6250}
sent: {orders/axis.txt: 8fa5ba93dcefa142, orders/soviet.txt: 92adc3cd3cf1e381, receipts.yaml: 966dfe6d079896eb}
