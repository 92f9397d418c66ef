# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: 9d4ba9679e179269f6f191f8136ffbd13fbec184f9d451cd85dacff2ed98f87c
previous: 5d2276eb95793e77af6a142f226414d91b3628094aabca1a029336c8b4f02582
seed_hash: 2a0be394782e58253c0db34c483074eea3d4777f9dbcea44af178d5977e74386
format: 1
encoding: fieldpost-json-1
parts: {inputs: 292282f96dd54ee0, state: 200ec39b0866c22c, events: ec0f6dae1ad51ba2}
sent: {orders/axis.txt: 72c0c5214a085bb5, orders/soviet.txt: 0c42428ad5626ca7, receipts.yaml: e8a4bf5595b37e15}
