# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: 1166bd23209b2f47ba5bed68e2f1523763154d79f0c9edef668781e4747f2069
previous: 34abf4142244a449ca5d856ab9a233ad99617e4a09ff1fa0652f64e52cef4157
seed_hash: f2fd93a9e155d0d0d763cb64b8a5c1fe81ac241578e9d89d6263c521a98b0346
format: 1
encoding: fieldpost-json-1
parts: {inputs: 3d83ce8f5adfea79, state: da18dc1a8fc5493f, events: 1f71cb8bfa5c4f56}
sent:
  orders/confederate.txt: 1fe15acc4fcaddb2
  orders/union.txt: a2e843e5fc1d645d
  receipts.yaml: c36425bcbaf7d58b
