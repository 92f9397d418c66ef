# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: f9ee3663113cc92854ec609b4f359790d03bdb5e60604975184df116999ef005
previous: c46750088a809736620272b52defc1e34df4ec5e97f6be7ff69271cc22131fa4
seed_hash: f2fd93a9e155d0d0d763cb64b8a5c1fe81ac241578e9d89d6263c521a98b0346
format: 1
encoding: fieldpost-json-1
parts: {inputs: 7101dfcde16c4701, state: 5e27fc9779ffcda4, events: 3659aee4f9db6b5e}
sent:
  orders/confederate.txt: f42786a8b1c51830
  orders/union.txt: 067cefe5048f360e
  receipts.yaml: 43e02c8ca7e8a8a1
