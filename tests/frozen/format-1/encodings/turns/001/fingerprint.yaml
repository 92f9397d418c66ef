# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: c167f1a6d9b748c652827e9c05bc109eadbdf67feb0924ca2f38b1ad426852de
previous: f99381f33069dd6fca2ad538052660d119df51cee5bbe3f4be50fbb3ddf9c6cb
seed_hash: 35e088c4834707fce1869940d0c32fa802ddb9e3a45f6304c09a35f0c2a1ee69
format: 1
encoding: fieldpost-json-1
parts: {inputs: a049e741c8991d0c, state: 5fa53833769b61fb, events: 25c3c6214fed90ee}
sent: {orders/confederate.txt: b94678b7fdfc89f8, orders/union.txt: 3ff5a39e0655bfd9}
