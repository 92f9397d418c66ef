# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: 9dfca7f6aa04f2b8385da5bf7f9b1b7c4525e31b15978f3cf40fd4dad5359cc8
previous: 09ce341f0cc67a9e33ce27f1ca799aa86c62df4cb0dcde67620b5175c3319fba
seed_hash: 630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd
format: 1
encoding: fieldpost-json-1
parts: {inputs: a2af254605f332ab, state: 4db780f10c44ed3b, events: aa71fa582b85587a}
sent:
  orders/coast.txt: 6c2f192e80fb6bee
  orders/delta.yaml: 5b55fe8690d1c7b4
  orders/upland-bo.txt: db44c30039c2b392
  orders/upland.txt: 81f4a5c7fc0f1b78
  receipts.yaml: 925a8a3595e1e0e4
  rulings.yaml: 18cbb9b478b82233
