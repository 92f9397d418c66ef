# Written by Fieldpost: when each file came in, and how it was understood.
confederate.txt:
  digest: b01f398ffaa3f0bd
  received: '2026-12-30T00:45:22.451038Z'
  computer: true
  understood: {orders: [[2, Heth A1-E3]]}
union.txt: {digest: 6de154cc7598a4b4, received: '2026-12-30T00:45:22.451038Z', computer: true, understood: {}}
