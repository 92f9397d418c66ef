# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: 88d69ee6b23e2286ad17be71f3626e61708ccbc95be8a582ef867366007afb68
previous: 22f2b5467c0df01901ed45f90e4a2d1d348621b7d14e163459baee3634c23e18
seed_hash: f2fd93a9e155d0d0d763cb64b8a5c1fe81ac241578e9d89d6263c521a98b0346
format: 1
encoding: fieldpost-json-1
parts: {inputs: 896143f04679d0d9, state: e4ca1875cee7aedb, events: b600f3442e345ca3}
sent:
  orders/confederate.txt: fbba2ce838288ce4
  orders/union.txt: 71c6a951a55da451
  receipts.yaml: 67d02d3eb22757b0
