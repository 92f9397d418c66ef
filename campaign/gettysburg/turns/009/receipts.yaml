# Written by Fieldpost: when each file came in, and how it was understood.
confederate.txt:
  digest: 76d80d3a840e535e
  received: '2026-12-30T00:45:22.451038Z'
  computer: true
  understood:
    orders:
    - [2, Early J1-H5 all out attack]
    - [3, Heth K9-H5 all out attack]
    - [4, Lee with Heth]
    - [5, Pegram fire at H5]
    - [6, Pender K9-H5 all out attack]
union.txt:
  digest: 00cb7e3ceb6a32f0
  received: '2026-12-30T00:45:22.451038Z'
  computer: true
  understood:
    orders:
    - [2, Barlow defend withdrawal]
    - [3, Calef L10-K12]
    - [4, Schurz K11-L12]
    - [5, Steinwehr G8-G7]
    - [6, Wadsworth L10-K12]
