# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: 52769574e6fad3255c7b02c04bf4f0b6a1b6f878f52efedc0ed544ef4321e2ac
previous: ab77530a77eeb209dc45296688aaf5680044895ae19e033deb2ba23d63e897ba
seed_hash: f2fd93a9e155d0d0d763cb64b8a5c1fe81ac241578e9d89d6263c521a98b0346
format: 1
encoding: fieldpost-json-1
parts: {inputs: 0c79a7996f29f2c4, state: 88191503b7fe759e, events: c8295040f8f09164}
sent:
  orders/confederate.txt: 76d80d3a840e535e
  orders/union.txt: 00cb7e3ceb6a32f0
  receipts.yaml: 4f4f68b80c66e3c6
