# Written by Fieldpost: when each file came in, and how it was understood.
confederate.txt:
  digest: fa9e21dba9c24038
  received: '2026-12-30T00:45:22.451038Z'
  computer: true
  understood:
    orders:
    - [2, Alexander fire at H3]
    - [3, Alexander defend withdrawal]
    - [4, Early defend central position]
    - [5, Johnson H5-H4]
    - [6, Lee with Johnson]
    - [7, McLaws H5-H4]
union.txt:
  digest: 14789eaa709cf584
  received: '2026-12-30T00:45:22.451038Z'
  computer: true
  understood:
    orders:
    - [2, Ayres defend withdrawal]
    - [3, Caldwell J8-G7 cautious advance]
    - [4, Calef fire at G7]
    - [5, Hays H3-H4 cautious advance]
    - [6, Hazard fire at H5]
    - [7, Humphreys H3-H4 cautious advance]
    - [8, Meade with Hays]
    - [9, Schurz defend central position]
    - [10, Steinwehr H3-H4 cautious advance]
    - [11, Tompkins fire at G7]
    - [12, Tompkins defend central position]
    - [13, Tyler I6-H6]
    - [14, Tyler fire at G7]
    - [15, Wadsworth I7-J8]
    - [16, Wainwright I6-H6]
    - [17, Wainwright fire at G7]
    - [18, Wright I7-G7 cautious advance]
