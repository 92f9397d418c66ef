# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: d45215e4984520c926be053f405dcefc19a31f2b5b19d8f0cf3078f3b1ceb898
previous: 8a79fac135243fbb9f8054def36da0de0c83af684d85dd5349b1ad2576637a96
seed_hash: fd7e38dcb6bc2f97abdd2e7087474383eaa1d88666962f0b60234ca9997b7c0b
format: 1
encoding: fieldpost-json-1
parts: {inputs: 486ea481fa8c377a, state: ff16bd372e83dba3, events: 6917e5fc1f74c7fa}
sent: {orders/german.txt: da253d57a962db9a, orders/soviet.txt: 58d364855a811de4, receipts.yaml: 6d57c4395c4010e5}
