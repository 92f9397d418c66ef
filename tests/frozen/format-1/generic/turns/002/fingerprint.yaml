# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: d2077ae7a02132f69f8f1527c7981bb1d18eaf1ffc49adb738cd1c1389439901
previous: 9dfca7f6aa04f2b8385da5bf7f9b1b7c4525e31b15978f3cf40fd4dad5359cc8
seed_hash: 630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd
format: 1
encoding: fieldpost-json-1
parts: {inputs: ed81d300a1d2e7f5, state: d8f8d9989dae4bfd, events: 7ef02944d9c938f9}
sent:
  orders/coast.txt: 2d51467d61aeca84
  orders/delta.txt: f7f32d517767bce9
  orders/upland.txt: 36da1e28cfaed526
  receipts.yaml: 7aaaf390708b84a3
