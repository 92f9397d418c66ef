# Written by Fieldpost: when each file came in, and how it was understood.
confederate.txt:
  digest: d3526349b0da4408
  received: '2026-12-30T00:45:22.451038Z'
  computer: true
  understood:
    orders:
    - [2, Anderson A1-E3]
    - [3, Early G7-G8]
    - [4, Heth defend central position]
    - [5, Lee with Rodes]
    - [6, Pegram defend central position]
    - [7, Rodes G7-G8]
union.txt:
  digest: 4f8e5fac3af3450e
  received: '2026-12-30T00:45:22.451038Z'
  computer: true
  understood:
    orders:
    - [2, Birney E12-F12]
    - [3, Calef K10-I7]
    - [4, Calef fire at H6]
    - [5, Calef defend withdrawal]
    - [6, Doubleday G11-H10]
    - [7, Geary L11-H6]
    - [8, Robinson H8-H6]
    - [9, Steinwehr defend withdrawal]
    - [10, Wadsworth K9-L11]
    - [11, Wainwright I10-H7]
    - [12, Wainwright fire at H6]
    - [13, Wainwright defend withdrawal]
    - [14, Williams L11-H6]
