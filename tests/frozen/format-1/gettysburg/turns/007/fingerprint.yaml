# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: 8fc73383d4450d1f811e80de461680871e200051b428ebe70849da76c5f9fd8e
previous: 42e97f3a232cddc75473ef41b4807f1b2052507ec6183fcca1fc4eb806414a06
seed_hash: 212e75551641f9c97d341cd74ac84bf9256769a0d3a93089d60a29f3fb7b5c34
format: 1
encoding: fieldpost-json-1
parts: {inputs: cad919ee09296e1a, state: 63f41a5418ffe6de, events: dfac2e83d0c6319d}
sent:
  orders/confederate.txt: c84dbea715eaa184
  orders/union.txt: 4aa12e48728ec1f6
  receipts.yaml: 269699da8345c7cb
