# Written by Fieldpost: when each file came in, and how it was understood.
confederate.txt:
  digest: 28de507275c18927
  received: '2026-12-30T00:45:22.451038Z'
  computer: true
  understood:
    orders:
    - [2, Anderson H5-H6 all out attack]
    - [3, Brown A1-E3]
    - [4, Early H7-H6 all out attack]
    - [5, Heth defend central position]
    - [6, Johnson A1-E3]
    - [7, Lee with Rodes]
    - [8, Pegram fire at H6]
    - [9, Pegram defend withdrawal]
    - [10, Rodes H7-H6 all out attack]
union.txt:
  digest: 0d3eb58b24603c92
  received: '2026-12-30T00:45:22.451038Z'
  computer: true
  understood:
    orders:
    - [2, Calef fire at G6]
    - [3, Doubleday H8-H12]
    - [4, Geary defend central position]
    - [5, Schurz J8-K9]
    - [6, Steinwehr H11-H12]
    - [7, Wainwright I6-H6]
    - [8, Wainwright fire at G6]
    - [9, Williams defend central position]
