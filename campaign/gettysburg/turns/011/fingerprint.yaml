# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: 329d614b97692c15cff0bc89cc5eb884c28eb800e27f88fcfb7a20c923f2176a
previous: 112fc91cad6b13ddeabc999a45e440500e22e0ffa56a6c7829dc36f7c29d47ba
seed_hash: f2fd93a9e155d0d0d763cb64b8a5c1fe81ac241578e9d89d6263c521a98b0346
format: 1
encoding: fieldpost-json-1
parts: {inputs: ce2149177958c1c4, state: 0392a4ccd8e4b62f, events: cd1c8dcee500f2fa}
sent:
  orders/confederate.txt: d3526349b0da4408
  orders/union.txt: 4f8e5fac3af3450e
  receipts.yaml: d63da1191c0bf483
