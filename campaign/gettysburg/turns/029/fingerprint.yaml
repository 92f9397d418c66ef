# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: f184f3bb7182c04bc572ae8ba96a9151d297ccbde750e9bd292eb101ae0e7a98
previous: 1218381e4a2c6d3d2e640e8f5d4d5a0082fcde556378c8c7adf0a46223a99ce4
seed_hash: f2fd93a9e155d0d0d763cb64b8a5c1fe81ac241578e9d89d6263c521a98b0346
format: 1
encoding: fieldpost-json-1
parts: {inputs: f70bc311cb98ea9e, state: a0c65083da21a39c, events: abf67cd9b7c25511}
sent:
  orders/confederate.txt: 5413bf80a6e8272d
  orders/union.txt: 065d75929189f497
  receipts.yaml: 295fd38a43ecf7c1
