# Written by Fieldpost: when each file came in, and how it was understood.
confederate.txt:
  digest: 74b54ae327917dc9
  received: '2026-12-30T00:45:22.451038Z'
  computer: true
  understood:
    orders:
    - [2, Heth G5-H6 cautious advance]
    - [3, Lee with Pender]
    - [4, Pegram G4-G5]
    - [5, Pegram fire at H6]
    - [6, Pender A1-E3]
union.txt:
  digest: a8c7bb79099904ef
  received: '2026-12-30T00:45:22.451038Z'
  computer: true
  understood:
    orders:
    - [2, Calef fire at G5]
    - [3, Doubleday E12-F8]
    - [4, Robinson E12-F12]
    - [5, Wadsworth F8-H6]
    - [6, Wadsworth defend central position]
