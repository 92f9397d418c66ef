# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: ad44a24fa78103800e10c91b9098dea1021e41a722f60220f5889d858518fd63
previous: 9b7561b27d3c391709a1344e063b652698b202c012a9ac463ff3c2e32eea866e
seed_hash: 2fefe21c1c01f2ea046346f64e52bc6ca6959d04c5af869e9e6d44b400a3290d
format: 1
encoding: fieldpost-json-1
parts: {inputs: 37be69feda53f0d9, state: 965e4aaa69167fdf, events: fdeeff298ab23e53}
sent:
  orders/axis.txt: b0ed5625c8c83365
  orders/soviet.txt: 0fe0854a1d72fb44
  receipts.yaml: 3a76faa9f20cba8b
  rulings.yaml: c6f5324a4131c40d
