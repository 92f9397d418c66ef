# Written by Fieldpost: when each file came in, and how it was understood.
confederate.txt:
  digest: b65d409f62d55e50
  received: '2026-12-30T00:45:22.451038Z'
  computer: true
  understood:
    orders:
    - [2, Alexander C8-A7]
    - [3, Beckham H4-H5]
    - [4, Beckham fire at H6]
    - [5, Early H5-H6 attack supported by artillery]
    - [6, Heth I6-H5]
    - [7, Lee with Stuart]
    - [8, McLaws defend withdrawal]
    - [9, Pickett H5-H6 attack supported by artillery]
    - [10, Stuart H5-H6 attack supported by artillery]
union.txt:
  digest: 19e0fb0ee6d3b8fe
  received: '2026-12-30T00:45:22.451038Z'
  computer: true
  understood:
    orders:
    - [2, Calef D6-G4]
    - [3, Calef fire at H4]
    - [4, Gregg defend withdrawal]
    - [5, Hays H12-I11 cautious advance]
    - [6, Hazard fire at H5]
    - [7, Humphreys E5-H4 cautious advance]
    - [8, Kilpatrick E5-H4 cautious advance]
    - [9, Meade with Tyler]
    - [10, Newton H12-I11 cautious advance]
    - [11, Osborn G11-H10]
    - [12, Osborn fire at I11]
    - [13, Robertson E6-G4]
    - [14, Robertson fire at H4]
    - [15, Steinwehr E5-H4 cautious advance]
    - [16, Tompkins E6-G4]
    - [17, Tompkins fire at H4]
    - [18, Tyler E6-G4]
    - [19, Tyler fire at H4]
    - [20, Tyler defend central position]
    - [21, Wainwright fire at I6]
