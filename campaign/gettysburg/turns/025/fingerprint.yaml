# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: b7fc077f0a7ddee3f65d59ea8cee5076709600fe0c827d9790c9bbb99ed273be
previous: 659ab67a56ffceafbfc46df6369d8789fc76d8d9d592737913637f431952efec
seed_hash: f2fd93a9e155d0d0d763cb64b8a5c1fe81ac241578e9d89d6263c521a98b0346
format: 1
encoding: fieldpost-json-1
parts: {inputs: 9352e62fc03be630, state: ad4f745b34662b03, events: 00e2517acf6af486}
sent:
  orders/confederate.txt: bd840aecd114eb13
  orders/union.txt: b23f138090d01639
  receipts.yaml: 0e97d3370a6e7488
