# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: 107685a152fac4b1477158047b08a62f1005625b72a5ff855f4fc40b64df6c2a
previous: 329d614b97692c15cff0bc89cc5eb884c28eb800e27f88fcfb7a20c923f2176a
seed_hash: f2fd93a9e155d0d0d763cb64b8a5c1fe81ac241578e9d89d6263c521a98b0346
format: 1
encoding: fieldpost-json-1
parts: {inputs: 72b6813dffe99a28, state: ca307514ee334f8a, events: 16ec6140000f6ee3}
sent:
  orders/confederate.txt: eb6c735b0498cbf5
  orders/union.txt: d74762dbf2eafb1b
  receipts.yaml: 592e5144dce28144
