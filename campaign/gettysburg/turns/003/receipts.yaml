# Written by Fieldpost: when each file came in, and how it was understood.
confederate.txt:
  digest: 710b64ebd7061773
  received: '2026-12-30T00:45:22.451038Z'
  computer: true
  understood: {orders: [[2, Heth F4-G5 cautious advance], [3, Pegram E3-G4], [4, Pegram fire at G5]]}
union.txt:
  digest: 1e0c9e3c267be068
  received: '2026-12-30T00:45:22.451038Z'
  computer: true
  understood: {orders: [[2, Buford defend withdrawal], [3, Calef fire at F4], [4, Wadsworth E12-F8]]}
