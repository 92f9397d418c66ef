# Written by Fieldpost: when each file came in, and how it was understood.
confederate.txt:
  digest: 1fe15acc4fcaddb2
  received: '2026-12-30T00:45:22.451038Z'
  computer: true
  understood:
    orders:
    - [2, Beckham exit Baltimore Turnpike]
    - [3, Early defend central position]
    - [4, Johnson defend withdrawal]
    - [5, Lee with Pickett]
    - [6, McLaws defend withdrawal]
    - [7, Pickett L11-K11 all out attack]
    - [8, Stuart L11-K11 all out attack]
union.txt:
  digest: a2e843e5fc1d645d
  received: '2026-12-30T00:45:22.451038Z'
  computer: true
  understood:
    orders:
    - [2, Caldwell defend delay]
    - [3, Calef I3-H5]
    - [4, Calef fire at H6]
    - [5, Gibbon defend withdrawal]
    - [6, Gregg defend withdrawal]
    - [7, Hays H11-H6 attack supported by artillery]
    - [8, Hazard H10-H7]
    - [9, Hazard fire at H6]
    - [10, Hazard defend delay]
    - [11, Howe G7-H7]
    - [12, Humphreys J2-J1 all out attack]
    - [13, Kilpatrick J2-H6 attack supported by artillery]
    - [14, Meade with Tyler]
    - [15, Newton H11-H6 attack supported by artillery]
    - [16, Osborn I3-H5]
    - [17, Osborn fire at H6]
    - [18, Schurz J6-J8]
    - [19, Steinwehr H4-J1 all out attack]
    - [20, Tompkins I3-H5]
    - [21, Tompkins fire at H6]
    - [22, Tyler H4-H5]
    - [23, Tyler fire at H6]
    - [24, Tyler defend central position]
    - [25, Williams defend central position]
    - [26, Wright G7-J8]
