# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: 864c2c98e8cf0712bdb3ec3bc9cb39e2770643a7c2dfb2b846c2dd9b25d9b072
previous: 7b9185bb903f7577f555098040ebab446feb51ff5cd7045a8f4305581a3abd8c
seed_hash: 19d6096588babfceb8b80027b0b0e51674d2abeb761087e3a10412cfd47ca4c4
format: 1
encoding: fieldpost-json-1
parts: {inputs: 70f38ee024abc0ec, state: a1abdfa6ae83c2c0, events: e37d9da90b9c7ce3}
sent: {orders/german.txt: 8af66e07c27532d9, orders/soviet.txt: 2bf036bd7ddbda66, receipts.yaml: 4586e2ce82094195}
