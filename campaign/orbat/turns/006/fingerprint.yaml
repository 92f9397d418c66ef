# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: 7da207eb27f14fdbabefbfb9e1029e841c33ed36c9badbd23d41bd6f4a1c4053
previous: 9edb5f44ede4e5582a2b3f1fc4fe114cbd105198091d017367bbd83cf674a72f
seed_hash: 19d6096588babfceb8b80027b0b0e51674d2abeb761087e3a10412cfd47ca4c4
format: 1
encoding: fieldpost-json-1
parts: {inputs: 17d3e926f8d956e3, state: 4d74be10797ac05a, events: d0da1fce052b9cff}
sent: {orders/german.txt: 9c28602e4f39087e, orders/soviet.txt: ce622568d4fedc24, receipts.yaml: 03ea9ea3e6ce3e52}
