# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: 48dc8a18070086ee294ed01141cc5632c083622aeff917e656fc8687ce535eec
previous: null
seed_hash: 210cf325baa9594f50d632ada0d338320283f864f51ff444fdcb6451bedc7a78
format: 1
encoding: fieldpost-json-1
parts: {inputs: 0ffcb00cdec4a16b, state: 2dc1d555f0d48bc4, events: 690a8e4dc8481615}
sent: {}
