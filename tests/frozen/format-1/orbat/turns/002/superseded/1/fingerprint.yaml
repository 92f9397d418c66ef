# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: dfb674ff96e49c65461dc4116060ddaeea2c6d7b44c9f97d5b44eff820fe9d12
previous: 882d02ac501b4cf0331786e5f579cdc9656cc12d9ac473235b4e7362399f1417
seed_hash: fd7e38dcb6bc2f97abdd2e7087474383eaa1d88666962f0b60234ca9997b7c0b
format: 1
encoding: fieldpost-json-1
parts: {inputs: 633861bfaf9b6efa, state: 26cd82b902cdcf27, events: 93277374cb10a0fd}
sent:
  orders/german.txt: 4c80856486506916
  orders/soviet.txt: f0df736e266a7866
  receipts.yaml: 099b355c3743d244
  rulings.yaml: 052773a1c0c2fbb2
