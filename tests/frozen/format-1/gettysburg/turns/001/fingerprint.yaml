# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: 9b618b4029e1c893cfd303a00030a710eef897aeb855b5473da648b71c32b999
previous: 40df1961a96e9dd94e8ae3607c0b3676eef9636b0157139d4a2d903c87c50218
seed_hash: 212e75551641f9c97d341cd74ac84bf9256769a0d3a93089d60a29f3fb7b5c34
format: 1
encoding: fieldpost-json-1
parts: {inputs: 0d618a1c1776a535, state: b23a3695c6d5fa29, events: ca2251303c01c7b0}
sent:
  orders/confederate.txt: 0bc3c029dc0290c9
  orders/union.txt: 349b6341df4ebec3
  receipts.yaml: 6db3d0cccad59779
