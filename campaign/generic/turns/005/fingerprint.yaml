# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: b61af4295a74009dbcc3f8e81f700c3464d9ca94e4d25271577e22b9175a826e
previous: 32e4af943f4a876ca426605389e65e778ff8cf0a0d7482c4f98fdd213ab4f248
seed_hash: 210cf325baa9594f50d632ada0d338320283f864f51ff444fdcb6451bedc7a78
format: 1
encoding: fieldpost-json-1
parts: {inputs: 073a8ea0de680015, state: d9af7332737274af, events: a356f0881984ede7}
sent:
  orders/harrow.txt: 88922de325bb9eba
  orders/orrin.txt: 5f00d80bd51a989f
  orders/vessen.txt: fd53fcc6af49c0dd
  receipts.yaml: 03801f8d976ac6f8
