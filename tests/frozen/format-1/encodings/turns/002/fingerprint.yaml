# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: 3442f208b80f5be1292edcb6ce1b395ca2d1177c20fc33572d537bd1a046aebf
previous: c167f1a6d9b748c652827e9c05bc109eadbdf67feb0924ca2f38b1ad426852de
seed_hash: 35e088c4834707fce1869940d0c32fa802ddb9e3a45f6304c09a35f0c2a1ee69
format: 1
encoding: fieldpost-json-1
parts: {inputs: c22a746bfef23e11, state: d9134b0128356c99, events: 77c96f4b112c99f8}
sent: {orders/confederate.txt: 595ed545117ecc6f, orders/union.txt: 30fa5672308c71aa}
