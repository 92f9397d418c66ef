# Written by Fieldpost: when each file came in, and how it was understood.
confederate.txt:
  digest: 014fc09c66485dec
  received: '2026-12-30T00:45:22.451038Z'
  computer: true
  understood:
    orders:
    - [2, Alexander fire at G7]
    - [3, Alexander defend withdrawal]
    - [4, Beckham fire at G4]
    - [5, Early defend withdrawal]
    - [6, Heth defend withdrawal]
    - [7, Johnson defend withdrawal]
    - [8, McLaws F8-H9]
    - [9, McLaws defend withdrawal]
    - [10, Stuart defend central position]
union.txt:
  digest: 8568f0603e0fe0c9
  received: '2026-12-30T00:45:22.451038Z'
  computer: true
  understood:
    orders:
    - [2, Calef G4-E5]
    - [3, Calef fire at F6]
    - [4, Calef defend withdrawal]
    - [5, Hays defend central position]
    - [6, Hazard fire at G5]
    - [7, Humphreys I5-F6 cautious advance]
    - [8, Kilpatrick I5-F6 cautious advance]
    - [9, Meade with Tyler]
    - [10, Robertson H5-G6]
    - [11, Robertson fire at F6]
    - [12, Steinwehr I5-F6 cautious advance]
    - [13, Tompkins H5-G6]
    - [14, Tompkins fire at F6]
    - [15, Tyler H5-G6]
    - [16, Tyler fire at F6]
    - [17, Tyler defend central position]
    - [18, Wainwright fire at I6]
    - [19, Wainwright defend counterattack]
    - [20, Williams G11-F10]
    - [21, Williams defend delay]
    - [22, Wright defend central position]
