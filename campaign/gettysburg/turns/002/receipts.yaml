# Written by Fieldpost: when each file came in, and how it was understood.
confederate.txt:
  digest: f42786a8b1c51830
  received: '2026-12-30T00:45:22.451038Z'
  computer: true
  understood: {orders: [[2, Heth E3-F4 attack supported by artillery], [3, Pegram A1-E3], [4, Pegram fire at F4]]}
union.txt:
  digest: 84c62df6fd199a07
  received: '2026-12-30T00:45:22.451038Z'
  computer: true
  understood: {orders: [[2, Calef fire at E3]]}
