# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: 18e1040ba0d866da6a08308e7374d19e0b1c452d4981e88565ec746bfcc9aa2d
previous: ed8b91057bcadc372c0f7e0292f2b3b73f09e17ff66c0d95fd4dae82c93ced45
seed_hash: f2fd93a9e155d0d0d763cb64b8a5c1fe81ac241578e9d89d6263c521a98b0346
format: 1
encoding: fieldpost-json-1
parts: {inputs: cd093700757e676d, state: c92a07b525e184e3, events: 725b525ed93cad75}
sent:
  orders/confederate.txt: 25879a991c87d233
  orders/union.txt: 1420f0f7f3526c69
  receipts.yaml: b3c5521dd5ad928f
