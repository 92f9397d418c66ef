# Written by Fieldpost: when each file came in, and how it was understood.
confederate.txt:
  digest: 34c74410f47aef59
  received: '2026-12-30T00:45:22.451038Z'
  computer: true
  understood:
    orders:
    - [2, Alexander F7-F6]
    - [3, Alexander fire at G5]
    - [4, Alexander defend withdrawal]
    - [5, Beckham H3-H4]
    - [6, Beckham fire at G5]
    - [7, Early F7-F8]
    - [8, Heth defend delay]
    - [9, Johnson F6-G5 all out attack]
    - [10, Lee with McLaws]
    - [11, McLaws F7-F8]
    - [12, McLaws defend delay]
    - [13, Pickett defend central position]
    - [14, Stuart H4-G5 all out attack]
union.txt:
  digest: a4e59b7aca04d370
  received: '2026-12-30T00:45:22.451038Z'
  computer: true
  understood:
    orders:
    - [2, Ayres H6-I7]
    - [3, Ayres defend delay]
    - [4, Calef fire at H4]
    - [5, Calef defend withdrawal]
    - [6, Hays defend counterattack]
    - [7, Hazard fire at I6]
    - [8, Howe G6-H6]
    - [9, Humphreys G6-H4 cautious advance]
    - [10, Kilpatrick L11-H4 cautious advance]
    - [11, Robertson L11-H5]
    - [12, Robertson fire at H4]
    - [13, Steinwehr I5-H4 cautious advance]
    - [14, Tompkins fire at H4]
    - [15, Tyler fire at H4]
    - [16, Tyler defend central position]
    - [17, Wadsworth K9-I7]
    - [18, Wainwright fire at I6]
    - [19, Wainwright defend counterattack]
    - [20, Wright defend central position]
