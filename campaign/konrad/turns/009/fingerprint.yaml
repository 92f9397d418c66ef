# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: 8cabf38585e5b9e36c61bee50262a0203ddcbc7ff0f831b923b74a24b87db651
previous: 943bae9b6e00da06a911cd9f5af630c58920fd6506e7f690ae02e08e5aaaa8e4
seed_hash: 2a0be394782e58253c0db34c483074eea3d4777f9dbcea44af178d5977e74386
format: 1
encoding: fieldpost-json-1
parts: {inputs: b6c79017478edd39, state: 98869c5eb7261660, events: 3679ab343f5b9a4f}
sent: {orders/axis.txt: e7751c551a867cb1, orders/soviet.txt: fd0d7864fe98ff50, receipts.yaml: ff2e2426f4014ad5}
