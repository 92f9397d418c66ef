# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: 6f1f8515ef15b7712cb3dd7f2ac6c6046f317d862b56467c578696a0f5e9e15a
previous: 88d69ee6b23e2286ad17be71f3626e61708ccbc95be8a582ef867366007afb68
seed_hash: f2fd93a9e155d0d0d763cb64b8a5c1fe81ac241578e9d89d6263c521a98b0346
format: 1
encoding: fieldpost-json-1
parts: {inputs: a1a478300b2c4db1, state: 9cc1eb289ab66cde, events: a7e5d3f625daed20}
sent:
  orders/confederate.txt: 6251b2608ecef812
  orders/union.txt: a21f304b5f17f560
  receipts.yaml: 9c8d5a6f80428ee3
