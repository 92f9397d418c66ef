# Written by Fieldpost: when each file came in, and how it was understood.
confederate.txt:
  digest: 86eb74a596fc90ff
  received: '2026-12-30T00:45:22.451038Z'
  computer: true
  understood:
    orders:
    - [2, Alexander fire at E5]
    - [3, Alexander defend delay]
    - [4, Early defend withdrawal]
    - [5, Heth defend withdrawal]
    - [6, Johnson G5-E5 all out attack]
    - [7, McLaws exit Taneytown Road]
    - [8, Stuart H4-E5 all out attack]
union.txt:
  digest: 8542d843b8a64bf1
  received: '2026-12-30T00:45:22.451038Z'
  computer: true
  understood:
    orders:
    - [2, Ayres I7-J6]
    - [3, Calef fire at E6]
    - [4, Calef defend withdrawal]
    - [5, Gregg J6-K6]
    - [6, Gregg defend delay]
    - [7, Hays defend central position]
    - [8, Hazard fire at G5]
    - [9, Humphreys F6-E6 cautious advance]
    - [10, Kilpatrick F6-E6 cautious advance]
    - [11, Meade with Tyler]
    - [12, Robertson G6-F7]
    - [13, Robertson fire at E6]
    - [14, Steinwehr F6-E6 cautious advance]
    - [15, Tompkins G6-F7]
    - [16, Tompkins fire at E6]
    - [17, Tyler G6-F7]
    - [18, Tyler fire at E6]
    - [19, Tyler defend central position]
    - [20, Wadsworth defend withdrawal]
    - [21, Wainwright fire at I6]
    - [22, Wainwright defend central position]
    - [23, Williams F10-G11]
    - [24, Wright defend counterattack]
