# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: f8c1e2bb059051db1e468472579f6a4b64f9b0d8f9abd7291b8f821a2909ec46
previous: 0ec786a757abe509c4788c7f91cc53bbffb0456a3cbe0f742d76419da4157cc5
seed_hash: f2fd93a9e155d0d0d763cb64b8a5c1fe81ac241578e9d89d6263c521a98b0346
format: 1
encoding: fieldpost-json-1
parts: {inputs: 92d0ddc485d2e6ec, state: 207bfc5838c58b0b, events: 471c3a7a1a9cbf48}
sent:
  orders/confederate.txt: 710b64ebd7061773
  orders/union.txt: 1e0c9e3c267be068
  receipts.yaml: b9dc35c7d70c8854
