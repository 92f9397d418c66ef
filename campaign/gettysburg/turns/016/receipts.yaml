# Written by Fieldpost: when each file came in, and how it was understood.
confederate.txt:
  digest: ef1e419870bb63b1
  received: '2026-12-30T00:45:22.451038Z'
  computer: true
  understood:
    orders:
    - [2, Brown H5-H6]
    - [3, Brown fire at I7]
    - [4, Early H7-I7 all out attack]
    - [5, Hood E3-G6]
    - [6, Hood defend delay]
    - [7, Johnson I6-I7 all out attack]
    - [8, Lee with Rodes]
    - [9, McLaws A1-E3]
    - [10, Pegram H5-H6]
    - [11, Pegram fire at I7]
    - [12, Pender defend central position]
    - [13, Rodes I6-I7 all out attack]
union.txt:
  digest: ced01ae3dcab84d9
  received: '2026-12-30T00:45:22.451038Z'
  computer: true
  understood:
    orders:
    - [2, Ayres J3-H5 attack supported by artillery]
    - [3, Barnes K4-H5 attack supported by artillery]
    - [4, Calef J5-I5]
    - [5, Calef fire at H5]
    - [6, Doubleday H8-F8]
    - [7, Geary H8-H9]
    - [8, Humphreys F9-H5 attack supported by artillery]
    - [9, Schurz I7-H9]
    - [10, Wainwright J5-I5]
    - [11, Wainwright fire at H5]
    - [12, Wainwright defend central position]
    - [13, Williams H10-H9]
