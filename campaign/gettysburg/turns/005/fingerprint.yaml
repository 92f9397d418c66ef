# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: ed8b91057bcadc372c0f7e0292f2b3b73f09e17ff66c0d95fd4dae82c93ced45
previous: bf69f7d9533ce60f51f37609def64ae08fa523e8c2994db52840c7677d5acfb8
seed_hash: f2fd93a9e155d0d0d763cb64b8a5c1fe81ac241578e9d89d6263c521a98b0346
format: 1
encoding: fieldpost-json-1
parts: {inputs: 66519ca149eee785, state: b4ae93a3b2b72ce4, events: d0da59c379b7ca57}
sent:
  orders/confederate.txt: 5094892e62062cec
  orders/union.txt: 87560341bcb13be0
  receipts.yaml: 0691081141ee8e3f
