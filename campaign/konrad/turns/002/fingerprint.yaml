# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: 54c49689746b55e4272bd50205b0c7cb11185a5b2e8e43bf3d51e1bb9509477a
previous: cedc79fefb052531770e07bc7eaeff38f40782346a5cbb3dc272b53cb7f02306
seed_hash: 2a0be394782e58253c0db34c483074eea3d4777f9dbcea44af178d5977e74386
format: 1
encoding: fieldpost-json-1
parts: {inputs: 7c29a2998a2a099c, state: d08bfec1661d9ae0, events: 5f901ef919c062d7}
sent: {orders/axis.txt: d320229596e8377c, orders/soviet.txt: de44170a772667bd, receipts.yaml: 35314e9decf21c7f}
