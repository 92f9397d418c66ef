# Written by Fieldpost: when each file came in, and how it was understood.
confederate.txt:
  digest: 25879a991c87d233
  received: '2026-12-30T00:45:22.451038Z'
  computer: true
  understood: {orders: [[2, Pegram G5-H6], [3, Pegram fire at I7], [4, Pender H6-I7 cautious advance], [5, Rodes H1-H4]]}
union.txt:
  digest: 1420f0f7f3526c69
  received: '2026-12-30T00:45:22.451038Z'
  computer: true
  understood: {orders: [[2, Barlow E12-F9], [3, Buford defend delay], [4, Calef fire at H6], [5, Wainwright F8-G11]]}
