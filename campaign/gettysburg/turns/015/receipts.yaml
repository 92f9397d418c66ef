# Written by Fieldpost: when each file came in, and how it was understood.
confederate.txt:
  digest: 32f65b4768bbbc4b
  received: '2026-12-30T00:45:22.451038Z'
  computer: true
  understood:
    orders:
    - [2, Anderson defend central position]
    - [3, Brown G5-H5]
    - [4, Brown fire at I6]
    - [5, Early H7-I6 all out attack]
    - [6, Hood A1-E3]
    - [7, Johnson H6-I6 all out attack]
    - [8, Lee with Johnson]
    - [9, Pegram G6-H5]
    - [10, Pegram fire at I6]
    - [11, Pender defend central position]
    - [12, Rodes H6-I6 all out attack]
union.txt:
  digest: 7d5b5d9b3ce3bab3
  received: '2026-12-30T00:45:22.451038Z'
  computer: true
  understood:
    orders:
    - [2, Ayres L4-J3]
    - [3, Barnes L4-K4]
    - [4, Calef fire at H7]
    - [5, Doubleday H12-H7 cautious advance]
    - [6, Geary H8-H7 cautious advance]
    - [7, Humphreys E12-F9]
    - [8, Schurz K9-H7 cautious advance]
    - [9, Steinwehr defend counterattack]
    - [10, Wainwright fire at H7]
    - [11, Wainwright defend central position]
    - [12, Williams I7-H10]
    - [13, march Hays by Taneytown Road]
