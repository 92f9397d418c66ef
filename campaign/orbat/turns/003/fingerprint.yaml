# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: 81a686ad27b28e0e6233909203fc7d7f99324e89a4a5553d05d6ef99ff820bbc
previous: 9a6d7a967fa9937f6a5d2ebcc02075bc553d855c656669e9f5d99ffaf1e2f615
seed_hash: 19d6096588babfceb8b80027b0b0e51674d2abeb761087e3a10412cfd47ca4c4
format: 1
encoding: fieldpost-json-1
parts: {inputs: 51adac1afa37a3c6, state: 024d82f786f70f44, events: fe73f3fa6e6570af}
sent: {orders/german.txt: d3cc4bb79d339b20, orders/soviet.txt: 5fc0450eb2ddf7b7, receipts.yaml: 83a8af1a30f709df}
