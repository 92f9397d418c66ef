# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: c4d9be592672d417aae5c85f363f51f656584bd664f9d5e22dd1c01db716dfeb
previous: c56e732d5dbb67173c0adaf4d8a5758d5bf3712067eaaa18a16f578bcd754cc2
seed_hash: f2fd93a9e155d0d0d763cb64b8a5c1fe81ac241578e9d89d6263c521a98b0346
format: 1
encoding: fieldpost-json-1
parts: {inputs: f6ea7d563e2c1140, state: 47580e8de3405396, events: 32d4e58ba3776939}
sent:
  orders/confederate.txt: 81fefd778cb988dc
  orders/union.txt: d0e051b38573b225
  receipts.yaml: d309223103ce67f9
