# Written by Fieldpost: when each file came in, and how it was understood.
confederate.txt:
  digest: cd71ed30407b8106
  received: '2026-12-30T00:45:22.451038Z'
  computer: true
  understood:
    orders:
    - [2, Alexander H3-H5]
    - [3, Alexander fire at H6]
    - [4, Alexander defend central position]
    - [5, Early defend central position]
    - [6, Heth G5-H4]
    - [7, Johnson H4-H6 attack supported by artillery]
    - [8, Lee with Johnson]
    - [9, McLaws H4-H6 attack supported by artillery]
union.txt:
  digest: aafd1eaec8c691e7
  received: '2026-12-30T00:45:22.451038Z'
  computer: true
  understood:
    orders:
    - [2, Ayres defend withdrawal]
    - [3, Caldwell L11-J8]
    - [4, Calef I6-H6]
    - [5, Calef fire at G7]
    - [6, Geary F7-G7 attack supported by artillery]
    - [7, Hays G3-H3 cautious advance]
    - [8, Hazard I7-H6]
    - [9, Hazard fire at G7]
    - [10, Humphreys G3-H3 cautious advance]
    - [11, Meade with Hays]
    - [12, Steinwehr G3-H3 cautious advance]
    - [13, Tompkins H10-H8]
    - [14, Tompkins fire at G7]
    - [15, Tyler I6-H6]
    - [16, Tyler fire at G7]
    - [17, Tyler defend central position]
    - [18, Wadsworth J10-I7]
    - [19, Wainwright I6-H6]
    - [20, Wainwright fire at G7]
    - [21, Wright L11-I7]
