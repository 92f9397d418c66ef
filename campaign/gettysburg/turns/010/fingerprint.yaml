# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: 7114cd69eda187efad338958680c2c2de5c3a3c3c8f4b1044c6924a65cd724e0
previous: 9a4e8cc320b0715e7f4730d0dff0abdf76b0195ab1d7b219a3aceaa3072e4a11
seed_hash: f2fd93a9e155d0d0d763cb64b8a5c1fe81ac241578e9d89d6263c521a98b0346
format: 1
encoding: fieldpost-json-1
parts: {inputs: 2952ea93e752277a, state: 47445bb915ab7340, events: 4fce67c5149e6a2c}
sent:
  orders/confederate.txt: e6d7ad0e11c37d91
  orders/union.txt: c4812bf891547c00
  receipts.yaml: cde358ced30921d8
