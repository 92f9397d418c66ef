# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: 25c693f93c627aba5192c0c4dbd0bb6abf5cef65109dd27dedc7e8aeadbdb924
previous: 336d45609b67b7fb848e228447a8a03775aef0c9d3d6de0c577a2f380629c830
seed_hash: 2a0be394782e58253c0db34c483074eea3d4777f9dbcea44af178d5977e74386
format: 1
encoding: fieldpost-json-1
parts: {inputs: ffc0f2438ba4d244, state: 200ec39b0866c22c, events: ec0f6dae1ad51ba2}
sent: {orders/axis.txt: 72c0c5214a085bb5, orders/soviet.txt: 0c42428ad5626ca7, receipts.yaml: e6ede3a5e9e07f68}
