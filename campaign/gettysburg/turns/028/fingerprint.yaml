# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: 1218381e4a2c6d3d2e640e8f5d4d5a0082fcde556378c8c7adf0a46223a99ce4
previous: 414976ecd05e0c454d0b77f82a4455e270c56ad0c05f74606d5ce67a452ec51d
seed_hash: f2fd93a9e155d0d0d763cb64b8a5c1fe81ac241578e9d89d6263c521a98b0346
format: 1
encoding: fieldpost-json-1
parts: {inputs: d781525e42859367, state: 5f8f664ffb371f2b, events: 191814cae133d211}
sent:
  orders/confederate.txt: 23745b5bcfd0d8c5
  orders/union.txt: 6dc0b54bdb9184aa
  receipts.yaml: 620faabb0bcfbd05
