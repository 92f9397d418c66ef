# Written by Fieldpost: when each file came in, and how it was understood.
confederate.txt:
  digest: a1385630ce8a520e
  received: '2026-12-30T00:45:22.451038Z'
  computer: true
  understood:
    orders:
    - [2, Alexander fire at H4]
    - [3, Alexander defend delay]
    - [4, Heth defend central position]
    - [5, Johnson G7-H4]
    - [6, Lee with McLaws]
    - [7, McLaws G7-H4]
    - [8, Pender J5-H4]
union.txt:
  digest: 3045ada68599b45e
  received: '2026-12-30T00:45:22.451038Z'
  computer: true
  understood:
    orders:
    - [2, Calef fire at H6]
    - [3, Geary defend withdrawal]
    - [4, Gibbon K10-L11]
    - [5, Hays H4-H6 all out attack]
    - [6, Hazard fire at H6]
    - [7, Hazard defend withdrawal]
    - [8, Howe L11-H6 all out attack]
    - [9, Humphreys H4-H6 all out attack]
    - [10, Meade with Humphreys]
    - [11, Newton H12-G11]
    - [12, Tompkins H12-H10]
    - [13, Tyler fire at H6]
    - [14, Tyler defend central position]
    - [15, Wainwright fire at H6]
