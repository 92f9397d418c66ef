# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: 561030c95b18a7874d5c0dc0a17973273dda781c895e400fec64021b1faad18e
previous: 1166bd23209b2f47ba5bed68e2f1523763154d79f0c9edef668781e4747f2069
seed_hash: f2fd93a9e155d0d0d763cb64b8a5c1fe81ac241578e9d89d6263c521a98b0346
format: 1
encoding: fieldpost-json-1
parts: {inputs: 8b215521ccb70aaf, state: a54793afc9b2fca3, events: 684b1fc6eb0b3d42}
sent:
  orders/confederate.txt: cb03887509296ba0
  orders/union.txt: cfc85d1075b80bbe
  receipts.yaml: 58e829588e060cd4
