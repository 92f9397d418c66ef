# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: 1cf9db34a7f9d93ef59fdfa1330022ceb8f4259c84444bd70ad91b731a986fe7
previous: 4d9f13844fb7d94c2ecc459e6c1a26d95a8eb5f41fccc967a82ee96ae0412970
seed_hash: 2a0be394782e58253c0db34c483074eea3d4777f9dbcea44af178d5977e74386
format: 1
encoding: fieldpost-json-1
parts: {inputs: 78944dd4707e02d4, state: df7511c0c72097df, events: c467427383681789}
sent: {orders/axis.txt: ac6a450a3cc89e2c, orders/soviet.txt: 5bd54eaa6160c3df, receipts.yaml: d8a363fe52a4bcc0}
