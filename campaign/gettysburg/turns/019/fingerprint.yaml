# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: df979ac78cd9dc06244ea9df36ff0486c5223358ab6209218835f9362473f235
previous: 6f1f8515ef15b7712cb3dd7f2ac6c6046f317d862b56467c578696a0f5e9e15a
seed_hash: f2fd93a9e155d0d0d763cb64b8a5c1fe81ac241578e9d89d6263c521a98b0346
format: 1
encoding: fieldpost-json-1
parts: {inputs: 446176233a526d9d, state: 9fe6be19a62c585a, events: 7775c8158a936ea8}
sent:
  orders/confederate.txt: eddde2e0074106f5
  orders/union.txt: 67e79da9bbd43246
  receipts.yaml: 89ebb32871d14164
