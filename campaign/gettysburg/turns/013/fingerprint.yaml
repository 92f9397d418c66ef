# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: 408f698c149d5522da955262f7c19ddf5b8dc66bb7fb34ce837785ba9148cce9
previous: b733ab59e81d1081d66f65afbba9f6777ac750923f04c06083f4c341ef8aedeb
seed_hash: f2fd93a9e155d0d0d763cb64b8a5c1fe81ac241578e9d89d6263c521a98b0346
format: 1
encoding: fieldpost-json-1
parts: {inputs: c9d7a998ec67204e, state: 62391fd0d53dc1b5, events: 8fc6ff32f4a0813e}
sent:
  orders/confederate.txt: fc8d5f1f7382e3cc
  orders/union.txt: a66edeeaa28032d2
  receipts.yaml: 4652df9eac2b8ebe
