# Written by Fieldpost: when each file came in, and how it was understood.
confederate.txt:
  digest: 9456d80334133f88
  received: '2026-12-30T00:45:22.451038Z'
  computer: true
  understood:
    orders:
    - [2, Alexander defend delay]
    - [3, Early defend delay]
    - [4, Heth I7-H6 all out attack]
    - [5, Johnson I7-H6 all out attack]
    - [6, Lee with Johnson]
    - [7, McLaws G6-H6 all out attack]
    - [8, Pegram exit Baltimore Turnpike]
union.txt:
  digest: 32c17fd16d186279
  received: '2026-12-30T00:45:22.451038Z'
  computer: true
  understood:
    orders:
    - [2, remove Barnes]
    - [3, remove Birney]
    - [4, Caldwell L12-L11]
    - [5, Caldwell defend withdrawal]
    - [6, Calef fire at J6]
    - [7, remove Crawford]
    - [8, Doubleday defend central position]
    - [9, Geary defend central position]
    - [10, Gibbon L10-K10]
    - [11, Gregg L6-J6 cautious advance]
    - [12, Hays H7-H4 cautious advance]
    - [13, Hazard L12-K10]
    - [14, Humphreys H7-H4 cautious advance]
    - [15, remove McGilvery]
    - [16, Meade with Humphreys]
    - [17, Schurz I6-J6 cautious advance]
    - [18, Steinwehr H7-H4 cautious advance]
    - [19, Tyler H8-I6]
    - [20, Tyler fire at J6]
    - [21, Tyler defend central position]
    - [22, Wadsworth L12-K10]
    - [23, Wainwright fire at J6]
    - [24, Williams H12-G11]
