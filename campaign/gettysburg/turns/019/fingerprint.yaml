# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: de3a9a7210947838413822b1f5e245232159da3f085584342f9af273ded3e833
previous: c38ba5aee39b74dd638464a6b9c4535c5523a9851383a9f8b3b5750f476fff18
seed_hash: f2fd93a9e155d0d0d763cb64b8a5c1fe81ac241578e9d89d6263c521a98b0346
format: 1
encoding: fieldpost-json-1
parts: {inputs: 00e304153527c8e4, state: e7cbd7082724d2cb, events: 068281b6d18a4e8f}
sent:
  orders/confederate.txt: afdae4a37492352c
  orders/union.txt: 12a38de7ee000d0f
  receipts.yaml: dd74a186250485f9
