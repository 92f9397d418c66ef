# Written by Fieldpost: when each file came in, and how it was understood.
confederate.txt:
  digest: 4d9d2228378e453b
  received: '2026-12-30T00:45:22.451038Z'
  computer: true
  understood:
    orders:
    - [2, Beckham H5-I6]
    - [3, Beckham fire at H7]
    - [4, Heth H5-H6]
    - [5, Johnson defend central position]
    - [6, McLaws defend withdrawal]
    - [7, Pickett H6-I6]
    - [8, Pickett defend central position]
    - [9, Stuart defend central position]
union.txt:
  digest: be27a74157aeeed5
  received: '2026-12-30T00:45:22.451038Z'
  computer: true
  understood:
    orders:
    - [2, Calef F4-G4]
    - [3, Calef fire at H4]
    - [4, Gibbon defend withdrawal]
    - [5, Gregg J8-K10]
    - [6, Gregg defend withdrawal]
    - [7, Hays I11-G11]
    - [8, Hazard fire at H6]
    - [9, Hazard defend withdrawal]
    - [10, Howe H7-G7]
    - [11, Humphreys G5-H4]
    - [12, Kilpatrick G5-H4]
    - [13, Newton I11-H12]
    - [14, Osborn H10-F9]
    - [15, Robertson fire at H4]
    - [16, Steinwehr G5-H4]
    - [17, Tompkins fire at H4]
    - [18, Tyler fire at H4]
    - [19, Tyler defend central position]
    - [20, Wainwright defend counterattack]
