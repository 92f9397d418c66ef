# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: 42e97f3a232cddc75473ef41b4807f1b2052507ec6183fcca1fc4eb806414a06
previous: 15c84d4e0de5c9ddb32c97348643b666fc368574346bce6e891d21e10f3665aa
seed_hash: 212e75551641f9c97d341cd74ac84bf9256769a0d3a93089d60a29f3fb7b5c34
format: 1
encoding: fieldpost-json-1
parts: {inputs: eb60c253205bf4f7, state: cc4908ed0d46ae6f, events: 4dd117b9ae59a92e}
sent:
  orders/confederate.txt: abef97c452b182a0
  orders/union.txt: e1e44adc683a1057
  receipts.yaml: e1da8a5106152494
