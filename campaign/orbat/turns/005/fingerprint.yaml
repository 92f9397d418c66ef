# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: 7b9185bb903f7577f555098040ebab446feb51ff5cd7045a8f4305581a3abd8c
previous: 38838be8b672157117bf87d3e625731e75f2f7aa159bf392999178f1787603b6
seed_hash: 19d6096588babfceb8b80027b0b0e51674d2abeb761087e3a10412cfd47ca4c4
format: 1
encoding: fieldpost-json-1
parts: {inputs: 6e08da41b795d8e8, state: c66234d1fc2f9669, events: 3636f6d5ed3f81cc}
sent: {orders/german.txt: 4e4b0e762be87ed8, orders/soviet.txt: e90d3dc0edf18d14, receipts.yaml: ca0f28bc9fca8a46}
