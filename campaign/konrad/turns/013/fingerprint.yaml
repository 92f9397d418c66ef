# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: c2ee19a5a154d17881087fe688c61d3b67ee34f943542f5c547a2ba32f3d7bca
previous: 0811999816274c86a486621668700c8984076f64b804a8511a84cd2ac4f97ba5
seed_hash: 2a0be394782e58253c0db34c483074eea3d4777f9dbcea44af178d5977e74386
format: 1
encoding: fieldpost-json-1
parts: {inputs: 3fa880d72bb6adea, state: 038570655ef3e2a0, events: 31fdbc7aed8e03d0}
sent: {orders/axis.txt: 8fa5ba93dcefa142, orders/soviet.txt: 92adc3cd3cf1e381, receipts.yaml: dd0a5c43414f5006}
