# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: b1a726080b328f99e2b4b6b7a37e68739ced9294921d22c08ed615c65e51ae64
previous: 6765fc5179421b4cecd60e576ad3ec27df881bbf231b6266e84025405dce93b8
seed_hash: f2fd93a9e155d0d0d763cb64b8a5c1fe81ac241578e9d89d6263c521a98b0346
format: 1
encoding: fieldpost-json-1
parts: {inputs: ed3cf92fe2a11602, state: 23a3ea64bc9b551e, events: f5ba380d0e5463e3}
sent:
  orders/confederate.txt: b01f398ffaa3f0bd
  orders/union.txt: 6de154cc7598a4b4
  receipts.yaml: 12c03427882b4262
