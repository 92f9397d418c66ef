# Written by Fieldpost: when each file came in, and how it was understood.
confederate.txt:
  digest: 28226af7cfd563a9
  received: '2026-12-30T00:45:22.451038Z'
  computer: true
  understood:
    orders:
    - [2, Alexander fire at D7]
    - [3, Alexander defend withdrawal]
    - [4, Early F8-H6 all out attack]
    - [5, Heth defend withdrawal]
    - [6, Johnson E5-H4]
    - [7, Lee with Early]
    - [8, McLaws defend withdrawal]
    - [9, Pickett G6-H6 all out attack]
    - [10, Stuart F6-H6 all out attack]
union.txt:
  digest: 41842da2ecf2335a
  received: '2026-12-30T00:45:22.451038Z'
  computer: true
  understood:
    orders:
    - [2, Ayres H7-H6]
    - [3, Calef fire at E5]
    - [4, Calef defend withdrawal]
    - [5, Gregg I8-J8]
    - [6, Hays H11-H12]
    - [7, Hazard fire at G6]
    - [8, Hazard defend central position]
    - [9, Humphreys D7-E5 cautious advance]
    - [10, Kilpatrick D7-E5 cautious advance]
    - [11, Meade with Tyler]
    - [12, Osborn I12-G11]
    - [13, Robertson E7-E6]
    - [14, Robertson fire at E5]
    - [15, Steinwehr D7-E5 cautious advance]
    - [16, Tompkins E7-E6]
    - [17, Tompkins fire at E5]
    - [18, Tyler E7-E6]
    - [19, Tyler fire at E5]
    - [20, Tyler defend central position]
    - [21, Wadsworth H10-H12]
    - [22, Wainwright fire at I6]
    - [23, Wright defend central position]
