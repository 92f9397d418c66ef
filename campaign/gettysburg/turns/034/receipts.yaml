# Written by Fieldpost: when each file came in, and how it was understood.
confederate.txt:
  digest: a6335f62d608370e
  received: '2026-12-30T00:45:22.451038Z'
  computer: true
  understood:
    orders:
    - [2, Alexander D7-F8]
    - [3, Alexander fire at G7]
    - [4, Alexander defend withdrawal]
    - [5, Early F8-G7 all out attack]
    - [6, Heth defend withdrawal]
    - [7, Johnson defend withdrawal]
    - [8, Lee with Early]
    - [9, McLaws exit Taneytown Road]
    - [10, Pickett H4-G7 all out attack]
    - [11, Stuart E5-G7 all out attack]
union.txt:
  digest: 77c728e90c525ed7
  received: '2026-12-30T00:45:22.451038Z'
  computer: true
  understood:
    orders:
    - [2, Ayres J6-H7]
    - [3, Ayres defend withdrawal]
    - [4, Calef fire at D7]
    - [5, Calef defend withdrawal]
    - [6, Gregg K6-I8]
    - [7, Gregg defend delay]
    - [8, Hays H6-H11]
    - [9, Hays defend delay]
    - [10, Hazard fire at I6]
    - [11, Humphreys E6-D7 cautious advance]
    - [12, Kilpatrick E6-D7 cautious advance]
    - [13, Meade with Tyler]
    - [14, Newton G11-H12 attack preceded by artillery]
    - [15, Osborn fire at H12]
    - [16, Osborn defend delay]
    - [17, Robertson F7-E7]
    - [18, Robertson fire at D7]
    - [19, Steinwehr E6-D7 cautious advance]
    - [20, Tompkins F7-E7]
    - [21, Tompkins fire at D7]
    - [22, Tyler F7-E7]
    - [23, Tyler fire at D7]
    - [24, Tyler defend central position]
    - [25, Wadsworth I7-H10]
    - [26, Wadsworth defend withdrawal]
    - [27, Wainwright fire at I6]
    - [28, Wainwright defend counterattack]
    - [29, Williams defend central position]
    - [30, Wright defend central position]
