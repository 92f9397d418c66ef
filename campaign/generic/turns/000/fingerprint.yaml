# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: 0296e8a5993eab30aa5ce794c4a5b3e7e3577bca10a65e74c3aaba9bfbac03a3
previous: null
seed_hash: 210cf325baa9594f50d632ada0d338320283f864f51ff444fdcb6451bedc7a78
format: 1
encoding: fieldpost-json-1
parts: {inputs: 9db2ac53117c3392, state: 4b1d1e4e3ec1b411, events: 690a8e4dc8481615}
sent: {}
