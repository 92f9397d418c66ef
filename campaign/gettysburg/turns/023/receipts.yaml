# Written by Fieldpost: when each file came in, and how it was understood.
confederate.txt:
  digest: 32186c0b7a884d96
  received: '2026-12-30T00:45:22.451038Z'
  computer: true
  understood:
    orders:
    - [2, Alexander fire at H4]
    - [3, Alexander defend delay]
    - [4, Early G8-G7]
    - [5, Heth defend central position]
    - [6, Johnson H6-G7]
    - [7, Lee with Johnson]
    - [8, McLaws H6-G7]
    - [9, Pender defend central position]
union.txt:
  digest: efbaf774f031a955
  received: '2026-12-30T00:45:22.451038Z'
  computer: true
  understood:
    orders:
    - [2, Calef fire at J6]
    - [3, Geary defend central position]
    - [4, Gregg K6-J6 all out attack]
    - [5, Hazard K10-I7]
    - [6, Hazard fire at J6]
    - [7, Hazard defend delay]
    - [8, Schurz I7-J6 all out attack]
    - [9, Tyler fire at J6]
    - [10, Tyler defend central position]
    - [11, Wadsworth K10-J10]
    - [12, Wainwright fire at J6]
    - [13, march Newton by Taneytown Road]
    - [14, march Tompkins by Taneytown Road]
