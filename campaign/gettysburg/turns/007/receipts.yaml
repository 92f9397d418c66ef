# Written by Fieldpost: when each file came in, and how it was understood.
confederate.txt:
  digest: 9f712ad5d16cc256
  received: '2026-12-30T00:45:22.451038Z'
  computer: true
  understood:
    orders:
    - [2, Heth H6-J8 all out attack]
    - [3, Lee with Heth]
    - [4, Pender I7-J8 all out attack]
    - [5, Rodes H4-J8 all out attack]
union.txt:
  digest: 781ed5808ce9f4db
  received: '2026-12-30T00:45:22.451038Z'
  computer: true
  understood:
    orders:
    - [2, Barlow F9-H4]
    - [3, Barlow defend delay]
    - [4, Buford defend delay]
    - [5, Calef fire at I7]
    - [6, Schurz H12-J11]
    - [7, Steinwehr H12-H9]
