# Written by Fieldpost: when each file came in, and how it was understood.
confederate.txt:
  digest: 33266eb3c26c1de9
  received: '2026-12-30T00:45:22.451038Z'
  computer: true
  understood:
    orders: [[2, Heth J8-K9 all out attack], [3, Lee with Heth], [4, Pegram fire at H5], [5, Pender J8-K9 all out attack]]
union.txt:
  digest: f907e1025b980843
  received: '2026-12-30T00:45:22.451038Z'
  computer: true
  understood:
    orders:
    - [2, Barlow defend withdrawal]
    - [3, Calef fire at J8]
    - [4, Schurz J11-K11]
    - [5, Steinwehr H9-G8]
    - [6, Wadsworth defend withdrawal]
