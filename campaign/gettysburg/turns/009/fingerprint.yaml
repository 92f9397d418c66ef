# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: 9a4e8cc320b0715e7f4730d0dff0abdf76b0195ab1d7b219a3aceaa3072e4a11
previous: cc8544a6f0da082716a929a35a01b9e0ceddc294b7fd8845355f4cd60e9a3373
seed_hash: f2fd93a9e155d0d0d763cb64b8a5c1fe81ac241578e9d89d6263c521a98b0346
format: 1
encoding: fieldpost-json-1
parts: {inputs: 46bd47ebea6f0dc4, state: 67ac9ec7074dfe2d, events: 104e21110b3ba51c}
sent:
  orders/confederate.txt: 2d5da2c32e824ecb
  orders/union.txt: 7ea36e98b1f8efae
  receipts.yaml: 104219afdef46789
