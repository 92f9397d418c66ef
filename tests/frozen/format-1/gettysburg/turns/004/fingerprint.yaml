# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: ccbc99a7b754b9f7fa859dc989d4e875f4ad944b117a085aff7ce0556f65c572
previous: 3981e1ee268a7a38d9c90f5fafb5f5f72dcb015a95da520b1db0a6db3122cf87
seed_hash: 212e75551641f9c97d341cd74ac84bf9256769a0d3a93089d60a29f3fb7b5c34
format: 1
encoding: fieldpost-json-1
parts: {inputs: ad1adaeaee5134b3, state: f82042bb893dbd03, events: 44579aed437720ff}
sent:
  orders/confederate.txt: 6ffde933c10f0865
  orders/union.txt: 4e1eefaddd17ee07
  receipts.yaml: f908274b9940c583
