# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: f99381f33069dd6fca2ad538052660d119df51cee5bbe3f4be50fbb3ddf9c6cb
previous: null
seed_hash: 35e088c4834707fce1869940d0c32fa802ddb9e3a45f6304c09a35f0c2a1ee69
format: 1
encoding: fieldpost-json-1
parts: {inputs: 900334201686470e, state: dac357145343423d, events: b40e6113bf81dd2d}
sent: {}
