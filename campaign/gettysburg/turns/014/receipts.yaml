# Written by Fieldpost: when each file came in, and how it was understood.
confederate.txt:
  digest: c4126c89a5cdab22
  received: '2026-12-30T00:45:22.451038Z'
  computer: true
  understood:
    orders:
    - [2, Anderson H5-H6 all out attack]
    - [3, Brown E3-G5]
    - [4, Brown fire at H6]
    - [5, Early defend central position]
    - [6, Heth defend central position]
    - [7, Johnson E3-H6 all out attack]
    - [8, Lee with Anderson]
    - [9, Pegram fire at H6]
    - [10, Pegram defend delay]
    - [11, Rodes H7-H6 all out attack]
union.txt:
  digest: 18cae0d0248bffd9
  received: '2026-12-30T00:45:22.451038Z'
  computer: true
  understood:
    orders:
    - [2, Calef fire at G6]
    - [3, Geary defend central position]
    - [4, Robinson defend central position]
    - [5, Wainwright I6-H6]
    - [6, Wainwright fire at G6]
    - [7, march Caldwell by Baltimore Turnpike]
    - [8, march Gibbon by Baltimore Turnpike]
    - [9, march Hays by Baltimore Turnpike]
    - [10, march Meade by Baltimore Turnpike]
