# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: bf69f7d9533ce60f51f37609def64ae08fa523e8c2994db52840c7677d5acfb8
previous: f8c1e2bb059051db1e468472579f6a4b64f9b0d8f9abd7291b8f821a2909ec46
seed_hash: f2fd93a9e155d0d0d763cb64b8a5c1fe81ac241578e9d89d6263c521a98b0346
format: 1
encoding: fieldpost-json-1
parts: {inputs: 52c1a1a5bfaf66f1, state: 386b1b1d2b782656, events: ee86d15e879a4649}
sent:
  orders/confederate.txt: 74b54ae327917dc9
  orders/union.txt: a8c7bb79099904ef
  receipts.yaml: 93d6c31e4e3f3304
