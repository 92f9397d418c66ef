# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: 2f67ce6fb014d97d15e7138a19cd7e9c4572fc62c094480da93c020823e2c299
previous: 9dfca7f6aa04f2b8385da5bf7f9b1b7c4525e31b15978f3cf40fd4dad5359cc8
seed_hash: 630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd
format: 1
encoding: fieldpost-json-1
parts: {inputs: de6b34d8f4dbba9a, state: d8f8d9989dae4bfd, events: 7ef02944d9c938f9}
sent:
  orders/coast.txt: e5b3575c134b8db3
  orders/delta.txt: 9fe0d35905e0da39
  orders/upland.txt: 7d3e5820f6c83ee4
  receipts.yaml: 5be32caa8292e3bf
