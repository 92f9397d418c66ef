# Written by Fieldpost: when each file came in, and how it was understood.
confederate.txt:
  digest: 3c67fac97501eede
  received: '2026-12-30T00:45:22.451038Z'
  computer: true
  understood:
    orders:
    - [2, Alexander I3-G6]
    - [3, Alexander fire at G7]
    - [4, Alexander defend central position]
    - [5, Beckham defend withdrawal]
    - [6, Early F8-G7]
    - [7, Johnson H4-G7]
    - [8, Lee with Johnson]
    - [9, McLaws H5-G7]
    - [10, Stuart H1-G3]
union.txt:
  digest: 37cb036316cd856f
  received: '2026-12-30T00:45:22.451038Z'
  computer: true
  understood:
    orders:
    - [2, Ayres F7-G7]
    - [3, Calef H6-G5]
    - [4, Calef fire at H4]
    - [5, Geary F7-G7]
    - [6, Hays H3-H4 attack supported by artillery]
    - [7, Hazard fire at H5]
    - [8, Humphreys H3-H4 attack supported by artillery]
    - [9, Meade with Hays]
    - [10, Schurz defend central position]
    - [11, Steinwehr H3-H4 attack supported by artillery]
    - [12, Tompkins H8-G5]
    - [13, Tompkins fire at H4]
    - [14, Tompkins defend central position]
    - [15, Tyler I6-I5]
    - [16, Tyler fire at H4]
    - [17, Tyler defend central position]
    - [18, Wadsworth J8-I9]
    - [19, Wainwright I6-I5]
    - [20, Wainwright fire at H4]
    - [21, Wright G7-H6]
