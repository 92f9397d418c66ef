# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: 6765fc5179421b4cecd60e576ad3ec27df881bbf231b6266e84025405dce93b8
previous: null
seed_hash: f2fd93a9e155d0d0d763cb64b8a5c1fe81ac241578e9d89d6263c521a98b0346
format: 1
encoding: fieldpost-json-1
parts: {inputs: 52dba5b10019c3e5, state: 0054f7a83802c6ca, events: 088d8f450fa7e847}
sent: {}
