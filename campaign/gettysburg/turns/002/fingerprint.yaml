# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: 0ec786a757abe509c4788c7f91cc53bbffb0456a3cbe0f742d76419da4157cc5
previous: b1a726080b328f99e2b4b6b7a37e68739ced9294921d22c08ed615c65e51ae64
seed_hash: f2fd93a9e155d0d0d763cb64b8a5c1fe81ac241578e9d89d6263c521a98b0346
format: 1
encoding: fieldpost-json-1
parts: {inputs: 119440189ecdbe62, state: 5e27fc9779ffcda4, events: 9e9b76cc12baf358}
sent:
  orders/confederate.txt: f42786a8b1c51830
  orders/union.txt: 84c62df6fd199a07
  receipts.yaml: d1625a68108de5e3
