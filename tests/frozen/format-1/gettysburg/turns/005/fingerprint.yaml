# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: 15c84d4e0de5c9ddb32c97348643b666fc368574346bce6e891d21e10f3665aa
previous: ccbc99a7b754b9f7fa859dc989d4e875f4ad944b117a085aff7ce0556f65c572
seed_hash: 212e75551641f9c97d341cd74ac84bf9256769a0d3a93089d60a29f3fb7b5c34
format: 1
encoding: fieldpost-json-1
parts: {inputs: 5d5fac60241f4d2b, state: dcf055f3731e4bb5, events: d91a5d38a36c16a3}
sent:
  orders/confederate.txt: 87d1d363e00500a1
  orders/union.txt: bac49fbe96ce043a
  receipts.yaml: 79160ecd63e28693
