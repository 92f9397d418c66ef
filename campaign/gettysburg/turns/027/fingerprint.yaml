# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: 1df9d722214fe8ef63e12b975b70a9cd4f64e9bae874a6fdcf9251391c465434
previous: 13fb3883f3ea31ed6c0db629ec44d0fe2f015537c0e209d5748065837000facf
seed_hash: f2fd93a9e155d0d0d763cb64b8a5c1fe81ac241578e9d89d6263c521a98b0346
format: 1
encoding: fieldpost-json-1
parts: {inputs: 11986419329fdcfa, state: 680a0258fae25aae, events: ad7afa6f51ca2814}
sent:
  orders/confederate.txt: 3c67fac97501eede
  orders/union.txt: 37cb036316cd856f
  receipts.yaml: 7b10c527a3e80ebd
