# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: de613e34deb05c7f3d901c9de6fbe2f2d5a47c969d8b75788e5dca76f80c30dc
previous: d018f26b0fb7047cb1b1cb3cfbbe2e5690a576a431457f41a99e93d9611c3b98
seed_hash: 19d6096588babfceb8b80027b0b0e51674d2abeb761087e3a10412cfd47ca4c4
format: 1
encoding: fieldpost-json-1
parts: {inputs: 7b5eaa1703518ec8, state: a1abdfa6ae83c2c0, events: e37d9da90b9c7ce3}
sent: {orders/german.txt: 8af66e07c27532d9, orders/soviet.txt: 2bf036bd7ddbda66, receipts.yaml: 9507cfcfe7146eff}
