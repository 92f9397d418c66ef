# Written by Fieldpost: when each file came in, and how it was understood.
confederate.txt:
  digest: 754f00f5be3401be
  received: '2026-12-30T00:45:22.451038Z'
  computer: true
  understood:
    orders:
    - [2, Alexander G6-H5]
    - [3, Alexander fire at H4]
    - [4, Alexander defend withdrawal]
    - [5, Beckham H1-H3]
    - [6, Beckham fire at H4]
    - [7, Beckham defend withdrawal]
    - [8, Early F7-G5 all out attack]
    - [9, Heth defend withdrawal]
    - [10, Johnson F7-G5 all out attack]
    - [11, Lee with McLaws]
    - [12, McLaws F7-H4]
    - [13, Pender I6-G5 all out attack]
    - [14, Pickett E3-H4]
    - [15, Stuart G3-H4]
union.txt:
  digest: de1b540aad514d83
  received: '2026-12-30T00:45:22.451038Z'
  computer: true
  understood:
    orders:
    - [2, Ayres G7-H6]
    - [3, Calef fire at G6]
    - [4, Calef defend withdrawal]
    - [5, Hays defend central position]
    - [6, Hazard fire at G6]
    - [7, Howe H6-G6 all out attack]
    - [8, Humphreys H4-G6 all out attack]
    - [9, Meade with Tyler]
    - [10, Steinwehr defend delay]
    - [11, Tompkins J3-H5]
    - [12, Tompkins fire at G6]
    - [13, Tyler H4-H5]
    - [14, Tyler fire at G6]
    - [15, Tyler defend delay]
    - [16, Wainwright fire at I6]
    - [17, Wright defend central position]
