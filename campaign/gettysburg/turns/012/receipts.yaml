# Written by Fieldpost: when each file came in, and how it was understood.
confederate.txt:
  digest: eb6c735b0498cbf5
  received: '2026-12-30T00:45:22.451038Z'
  computer: true
  understood:
    orders:
    - [2, Anderson E3-H5]
    - [3, Early G8-H7 attack supported by artillery]
    - [4, Heth defend central position]
    - [5, Lee with Rodes]
    - [6, Pegram G5-G6]
    - [7, Pegram fire at H7]
    - [8, Pegram defend withdrawal]
    - [9, Rodes G8-H7 attack supported by artillery]
union.txt:
  digest: d74762dbf2eafb1b
  received: '2026-12-30T00:45:22.451038Z'
  computer: true
  understood:
    orders:
    - [2, Birney F12-G11]
    - [3, Calef I7-H6]
    - [4, Calef fire at G7]
    - [5, Doubleday H10-G7 cautious advance]
    - [6, Geary H6-G7 cautious advance]
    - [7, Schurz L11-J8]
    - [8, Schurz defend delay]
    - [9, Steinwehr G9-H11]
    - [10, Wainwright fire at G7]
    - [11, Wainwright defend withdrawal]
    - [12, Williams defend central position]
