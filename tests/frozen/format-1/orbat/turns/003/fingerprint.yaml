# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: 8a79fac135243fbb9f8054def36da0de0c83af684d85dd5349b1ad2576637a96
previous: dfb674ff96e49c65461dc4116060ddaeea2c6d7b44c9f97d5b44eff820fe9d12
seed_hash: fd7e38dcb6bc2f97abdd2e7087474383eaa1d88666962f0b60234ca9997b7c0b
format: 1
encoding: fieldpost-json-1
parts: {inputs: 9cfe5281a4041130, state: d023aa992d99f03b, events: 40f8f6dfd38be898}
sent: {orders/german.txt: 7dcaaf3d74f17472, orders/soviet.txt: 92895c39bcf6d8f7, receipts.yaml: 6bd6c2929a2dbc21}
