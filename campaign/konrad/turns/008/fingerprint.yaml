# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: 943bae9b6e00da06a911cd9f5af630c58920fd6506e7f690ae02e08e5aaaa8e4
previous: 26d61739a8f7702aa2a4cdb5a1b0db97bf5d98ad24e09753f381b4c1be668c85
seed_hash: 2a0be394782e58253c0db34c483074eea3d4777f9dbcea44af178d5977e74386
format: 1
encoding: fieldpost-json-1
parts: {inputs: 170d82cf9feefc43, state: d9ebd21ebb95465f, events: 72375c116218fdfc}
sent: {orders/axis.txt: 720d73009f823a08, orders/soviet.txt: 68886e62b7a52c24, receipts.yaml: 9aa255ba3f7400cc}
