# Written by Fieldpost: when each file came in, and how it was understood.
confederate.txt:
  digest: 5094892e62062cec
  received: '2026-12-30T00:45:22.451038Z'
  computer: true
  understood:
    orders:
    - [2, Heth G5-H6 all out attack]
    - [3, Lee with Pender]
    - [4, Pegram fire at H6]
    - [5, Pegram defend delay]
    - [6, Pender E3-H6 all out attack]
union.txt:
  digest: 87560341bcb13be0
  received: '2026-12-30T00:45:22.451038Z'
  computer: true
  understood: {orders: [[2, Calef fire at G5], [3, Doubleday F8-G11], [4, Robinson F12-G11], [5, Wainwright E12-F8]]}
