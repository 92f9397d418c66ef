# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: 112fc91cad6b13ddeabc999a45e440500e22e0ffa56a6c7829dc36f7c29d47ba
previous: 52769574e6fad3255c7b02c04bf4f0b6a1b6f878f52efedc0ed544ef4321e2ac
seed_hash: f2fd93a9e155d0d0d763cb64b8a5c1fe81ac241578e9d89d6263c521a98b0346
format: 1
encoding: fieldpost-json-1
parts: {inputs: f610e32a89541294, state: 15f49fc295211381, events: 7e900b764df61edc}
sent:
  orders/confederate.txt: 62f12ef4f7aa2903
  orders/union.txt: 01453ab7830aa296
  receipts.yaml: 7d69470fb19b02f3
