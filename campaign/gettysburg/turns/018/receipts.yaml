# Written by Fieldpost: when each file came in, and how it was understood.
confederate.txt:
  digest: 6251b2608ecef812
  received: '2026-12-30T00:45:22.451038Z'
  computer: true
  understood:
    orders:
    - [2, Alexander E3-H4]
    - [3, Alexander fire at H5]
    - [4, Anderson defend central position]
    - [5, Brown I6-H6]
    - [6, Brown fire at G7]
    - [7, Early I7-G7]
    - [8, Heth F8-G7]
    - [9, Hood I5-J8 all out attack]
    - [10, Johnson I7-G7]
    - [11, Lee with Early]
    - [12, McLaws defend central position]
    - [13, Pegram I6-H6]
    - [14, Pegram fire at G7]
    - [15, Rodes I7-J8 all out attack]
union.txt:
  digest: a21f304b5f17f560
  received: '2026-12-30T00:45:22.451038Z'
  computer: true
  understood:
    orders:
    - [2, Ayres H5-H6 all out attack]
    - [3, Caldwell defend counterattack]
    - [4, Calef fire at I5]
    - [5, Doubleday H5-H6 all out attack]
    - [6, Geary defend central position]
    - [7, Gibbon defend withdrawal]
    - [8, Hays H12-G11]
    - [9, Meade J8-H12]
    - [10, Schurz H9-H6 all out attack]
    - [11, Steinwehr H12-G12]
    - [12, Wainwright fire at I5]
    - [13, Wainwright defend central position]
    - [14, Williams H9-I10]
    - [15, march Tyler by Taneytown Road]
