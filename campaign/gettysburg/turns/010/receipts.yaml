# Written by Fieldpost: when each file came in, and how it was understood.
confederate.txt:
  digest: 62f12ef4f7aa2903
  received: '2026-12-30T00:45:22.451038Z'
  computer: true
  understood:
    orders:
    - [2, Early H5-G7 cautious advance]
    - [3, Heth H5-G7 cautious advance]
    - [4, Lee with Early]
    - [5, Pegram fire at G7]
    - [6, Pegram defend central position]
    - [7, Pender H5-J6]
    - [8, Rodes H4-G7 cautious advance]
union.txt:
  digest: 01453ab7830aa296
  received: '2026-12-30T00:45:22.451038Z'
  computer: true
  understood:
    orders:
    - [2, Calef K12-K10]
    - [3, Robinson G11-H8]
    - [4, Robinson defend central position]
    - [5, Schurz L12-L11]
    - [6, Steinwehr defend withdrawal]
    - [7, Wadsworth K12-K9]
    - [8, Wainwright G11-I10]
