# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: 882d02ac501b4cf0331786e5f579cdc9656cc12d9ac473235b4e7362399f1417
previous: 4e121cad6fa9de36a731ccb047005581802d2e0e7ce43e94177f5ab3116cc469
seed_hash: fd7e38dcb6bc2f97abdd2e7087474383eaa1d88666962f0b60234ca9997b7c0b
format: 1
encoding: fieldpost-json-1
parts: {inputs: 4ddf06045e216a04, state: 6d792792f986b705, events: 9a67663607adbd0e}
sent: {orders/german.txt: 35ac502f6e178b44, orders/soviet.txt: abb5a3ce5cd86c2c, receipts.yaml: a36b7b8df851bb73}
