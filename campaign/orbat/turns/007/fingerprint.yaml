# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: 69ad4b846b164415601e1bc2b3f8d353c72ed20e7415ee27daaec441ebedd641
previous: de613e34deb05c7f3d901c9de6fbe2f2d5a47c969d8b75788e5dca76f80c30dc
seed_hash: 19d6096588babfceb8b80027b0b0e51674d2abeb761087e3a10412cfd47ca4c4
format: 1
encoding: fieldpost-json-1
parts: {inputs: 236c4ae5a7585f98, state: 75de8d4eb8ec6ab4, events: c18a21bf41bce8a1}
sent: {orders/german.txt: c31874b16c3e81c5, orders/soviet.txt: 069ff86430ded11b, receipts.yaml: 64bdeb91955e79d7}
