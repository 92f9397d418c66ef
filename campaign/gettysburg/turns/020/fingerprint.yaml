# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: f4abc6af295dc73e7e0a1bae940bf898b5aadf395f015dcc9d1b2a6b9fe9a44d
previous: de3a9a7210947838413822b1f5e245232159da3f085584342f9af273ded3e833
seed_hash: f2fd93a9e155d0d0d763cb64b8a5c1fe81ac241578e9d89d6263c521a98b0346
format: 1
encoding: fieldpost-json-1
parts: {inputs: b1c1b7cb1453deeb, state: 646a3bec26b03164, events: 4bc3a7beb8490cbc}
sent:
  orders/confederate.txt: fa716d5ada171845
  orders/union.txt: d9be3a48413ea3d8
  receipts.yaml: 55035342b49bd0ad
