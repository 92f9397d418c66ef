# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: 91601f43619eb4738f6015190cba3f64148228d7d284be0274752be60d582af1
previous: 2f5a5eb142f657eb546a1a21c054e277b7a86292abc598efd33fffb23690bb7b
seed_hash: f2fd93a9e155d0d0d763cb64b8a5c1fe81ac241578e9d89d6263c521a98b0346
format: 1
encoding: fieldpost-json-1
parts: {inputs: b3b2db27445bcde1, state: 604eebf22249ebd8, events: 9a088ec46bc1e416}
sent:
  orders/confederate.txt: d8425c0d0e972ad3
  orders/union.txt: 57b84fc5aea03cd6
  receipts.yaml: 2e04603713ae5bcc
