# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: 03ba46cce49c582d185a5ae5e7763aec9dabf2781cfa6703c29691b58d2a5c5f
previous: 91601f43619eb4738f6015190cba3f64148228d7d284be0274752be60d582af1
seed_hash: f2fd93a9e155d0d0d763cb64b8a5c1fe81ac241578e9d89d6263c521a98b0346
format: 1
encoding: fieldpost-json-1
parts: {inputs: 5c858d5c8f424ea5, state: df4676ea1da8c434, events: 7ba75b39f57cc893}
sent:
  orders/confederate.txt: 4f1056b067f2f64e
  orders/union.txt: 0e460899c099c66d
  receipts.yaml: 155b8dc6c41f1a87
