# Written by Fieldpost: when each file came in, and how it was understood.
confederate.txt:
  digest: 493c59281dbac1c4
  received: '2026-12-30T00:45:22.451038Z'
  computer: true
  understood:
    orders:
    - [2, Alexander fire at G7]
    - [3, Alexander defend delay]
    - [4, Early F8-G7]
    - [5, Johnson G6-G7]
    - [6, Lee with Early]
    - [7, McLaws G6-G7]
    - [8, Pender defend withdrawal]
union.txt:
  digest: 2f2427c54916276f
  received: '2026-12-30T00:45:22.451038Z'
  computer: true
  understood:
    orders:
    - [2, Ayres G7-H6]
    - [3, Calef fire at H5]
    - [4, Geary F7-G7]
    - [5, Hays H4-H5 all out attack]
    - [6, Hazard fire at G6]
    - [7, Howe defend central position]
    - [8, Schurz defend central position]
    - [9, Steinwehr defend central position]
    - [10, Tompkins fire at H5]
    - [11, Tompkins defend central position]
    - [12, Tyler fire at H5]
    - [13, Wadsworth I9-J8]
    - [14, Wainwright fire at H5]
    - [15, Wright defend central position]
