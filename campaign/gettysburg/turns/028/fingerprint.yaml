# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: c56e732d5dbb67173c0adaf4d8a5758d5bf3712067eaaa18a16f578bcd754cc2
previous: 1df9d722214fe8ef63e12b975b70a9cd4f64e9bae874a6fdcf9251391c465434
seed_hash: f2fd93a9e155d0d0d763cb64b8a5c1fe81ac241578e9d89d6263c521a98b0346
format: 1
encoding: fieldpost-json-1
parts: {inputs: 06713db0ee95e2d7, state: 98c0723f3aada2a6, events: 8d664ffe20f11e7e}
sent:
  orders/confederate.txt: 493c59281dbac1c4
  orders/union.txt: 2f2427c54916276f
  receipts.yaml: f70fd73918bd09f7
