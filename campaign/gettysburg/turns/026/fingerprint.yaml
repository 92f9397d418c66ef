# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: 13fb3883f3ea31ed6c0db629ec44d0fe2f015537c0e209d5748065837000facf
previous: 5edb4a86d8f5fc16ddad3207c3517378fd2070ede2fe04fe72affe6f67c0a64d
seed_hash: f2fd93a9e155d0d0d763cb64b8a5c1fe81ac241578e9d89d6263c521a98b0346
format: 1
encoding: fieldpost-json-1
parts: {inputs: f368d4f8f8fa93a8, state: 3e0fa1011fe7a9c7, events: 61cdc225f543489e}
sent:
  orders/confederate.txt: fa9e21dba9c24038
  orders/union.txt: 14789eaa709cf584
  receipts.yaml: 48431a2ba58bbb34
