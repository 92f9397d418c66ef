# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: 09ce341f0cc67a9e33ce27f1ca799aa86c62df4cb0dcde67620b5175c3319fba
previous: null
seed_hash: 630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd
format: 1
encoding: fieldpost-json-1
parts: {inputs: b8684fab3d82ff47, state: e8d5549d840a697e, events: c150254bddf3c6d4}
sent: {}
