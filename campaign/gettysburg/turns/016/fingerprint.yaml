# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: 22f2b5467c0df01901ed45f90e4a2d1d348621b7d14e163459baee3634c23e18
previous: 97e7e053b1d5508f72a1d55e05a3860dee7ba9b9965d88f3f7468767767a0ed2
seed_hash: f2fd93a9e155d0d0d763cb64b8a5c1fe81ac241578e9d89d6263c521a98b0346
format: 1
encoding: fieldpost-json-1
parts: {inputs: b12a8e108f9c0981, state: 0c3e19f48aadec7b, events: 3fbc14005eb8436e}
sent:
  orders/confederate.txt: ef1e419870bb63b1
  orders/union.txt: ced01ae3dcab84d9
  receipts.yaml: e84c1f827e1b45e0
