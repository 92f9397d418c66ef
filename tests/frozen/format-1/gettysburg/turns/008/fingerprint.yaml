# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: 5db48cfcf5f7788deeb2df8944acbeca66896b9e1b7a5f8d7a7e9f16509ffb91
previous: 8fc73383d4450d1f811e80de461680871e200051b428ebe70849da76c5f9fd8e
seed_hash: 212e75551641f9c97d341cd74ac84bf9256769a0d3a93089d60a29f3fb7b5c34
format: 1
encoding: fieldpost-json-1
parts: {inputs: 029a772e2599798b, state: 00951bbef00c2abc, events: ecad11fdd19001a3}
sent:
  orders/confederate.txt: e2a9649ce18342e8
  orders/union.txt: 69d42bec5f79cee5
  receipts.yaml: 63cde7c946d610b3
