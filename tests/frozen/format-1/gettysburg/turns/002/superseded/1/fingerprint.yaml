# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: 3f0fc62b3427388ec6e80e0feccbbb308800e641497c4a0a784ab336d5e9c41d
previous: 9b618b4029e1c893cfd303a00030a710eef897aeb855b5473da648b71c32b999
seed_hash: 212e75551641f9c97d341cd74ac84bf9256769a0d3a93089d60a29f3fb7b5c34
format: 1
encoding: fieldpost-json-1
parts: {inputs: 0ed02f6aaa7fc21f, state: f86df8c7cbc3ab00, events: 94c970f8a5b064e7}
sent:
  orders/confederate.txt: 8e2e258d244ee323
  orders/union.txt: 03148c07ac667577
  receipts.yaml: a1ae2a3899757631
  rulings.yaml: 02366fb123054a2d
