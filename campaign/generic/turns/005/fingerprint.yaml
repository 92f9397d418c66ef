# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: f741f3da39e3ffa6cb778c300398efb88f0a08bc93e0138aec0f85df71435c38
previous: 564c1437249dda66041f44669d5d4dc8b2093ab143965f2b2e740071757a1ac2
seed_hash: 210cf325baa9594f50d632ada0d338320283f864f51ff444fdcb6451bedc7a78
format: 1
encoding: fieldpost-json-1
parts: {inputs: 660278d5b2feb208, state: d9af7332737274af, events: a356f0881984ede7}
sent:
  orders/harrow.txt: 88922de325bb9eba
  orders/orrin.txt: 5f00d80bd51a989f
  orders/vessen.txt: fd53fcc6af49c0dd
  receipts.yaml: 4082b2151cebacab
