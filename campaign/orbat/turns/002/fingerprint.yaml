# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: 9a6d7a967fa9937f6a5d2ebcc02075bc553d855c656669e9f5d99ffaf1e2f615
previous: d1babe3d1e21339210e46e9940ac81777d2433115055dd0512dfbb15a5fd87a0
seed_hash: 19d6096588babfceb8b80027b0b0e51674d2abeb761087e3a10412cfd47ca4c4
format: 1
encoding: fieldpost-json-1
parts: {inputs: bc2ace6b5ce2a336, state: 545343c7a17a083b, events: aeea12da13730887}
sent: {orders/german.txt: 64efd6374328efd7, orders/soviet.txt: fd67abc68d9486db, receipts.yaml: 7bb2485894702ee0}
