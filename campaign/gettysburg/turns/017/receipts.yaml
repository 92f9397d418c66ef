# Written by Fieldpost: when each file came in, and how it was understood.
confederate.txt:
  digest: fbba2ce838288ce4
  received: '2026-12-30T00:45:22.451038Z'
  computer: true
  understood:
    orders:
    - [2, Alexander A1-E3]
    - [3, Brown fire at I5]
    - [4, Brown defend central position]
    - [5, Early I7-I5 all out attack]
    - [6, Heth defend delay]
    - [7, Hood I6-I5 all out attack]
    - [8, Johnson exit Baltimore Turnpike]
    - [9, Lee with Rodes]
    - [10, McLaws E3-H4]
    - [11, McLaws defend central position]
    - [12, Pegram fire at I5]
    - [13, Rodes I7-I5 all out attack]
union.txt:
  digest: 71c6a951a55da451
  received: '2026-12-30T00:45:22.451038Z'
  computer: true
  understood:
    orders:
    - [2, Ayres H5-H6 all out attack]
    - [3, Barnes H5-G7]
    - [4, Calef fire at H6]
    - [5, Doubleday F8-H6 all out attack]
    - [6, Geary H9-G7]
    - [7, Gibbon L11-H6 all out attack]
    - [8, Humphreys H5-G7]
    - [9, Meade with Gibbon]
    - [10, Wainwright fire at H6]
    - [11, Wainwright defend withdrawal]
    - [12, march Hazard by Baltimore Turnpike]
    - [13, march Tyler by Baltimore Turnpike]
