# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: 48df6d08525e2f33b7e8f291a83e6859028a2673532ea0b008f9349e2baf96b8
previous: 305bd55bd84e129ff50f1a8399a9c13206241a6ec0289e781fa3b710f57ae118
seed_hash: f2fd93a9e155d0d0d763cb64b8a5c1fe81ac241578e9d89d6263c521a98b0346
format: 1
encoding: fieldpost-json-1
parts: {inputs: 26c2fb82e45c297a, state: c054e6134f8034b3, events: 616fa9aa20d82746}
sent:
  orders/confederate.txt: 3f97045587eaabdc
  orders/union.txt: 0f748c8763a31a00
  receipts.yaml: 4bf80db1fb1c5005
