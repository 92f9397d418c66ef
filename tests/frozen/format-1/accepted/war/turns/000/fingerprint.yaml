# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: 848ca7bb6df253076278cd1d09f71127712ebaf948b96965b2c57eb6d04e184f
previous: null
seed_hash: 414f3e6257dd10058ad3a1137a4c77c98a7af889d0dd0d13d09a0c83c1ee35ae
format: 1
encoding: fieldpost-json-1
parts: {inputs: c35eeff6a0db2ffe, state: 0534db3cc9952f6e, events: 8edc57d7bf099b01}
sent: {}
