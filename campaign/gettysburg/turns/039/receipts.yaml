# Written by Fieldpost: when each file came in, and how it was understood.
confederate.txt:
  digest: 483ac3c68727942c
  received: '2026-12-30T00:45:22.451038Z'
  computer: true
  understood:
    orders:
    - [2, Alexander C6-D5]
    - [3, Beckham K9-K10]
    - [4, Beckham fire at L11]
    - [5, Beckham defend central position]
    - [6, Early defend central position]
    - [7, Johnson defend withdrawal]
    - [8, Lee with Stuart]
    - [9, McLaws defend withdrawal]
    - [10, Pickett K10-L11 cautious advance]
    - [11, Stuart H6-L11 cautious advance]
union.txt:
  digest: 5413cfb3039e0252
  received: '2026-12-30T00:45:22.451038Z'
  computer: true
  understood:
    orders:
    - [2, Calef G4-I3]
    - [3, Calef fire at J2]
    - [4, Gibbon defend delay]
    - [5, Gregg defend withdrawal]
    - [6, Hays G11-H11 all out attack]
    - [7, Hazard H7-H10]
    - [8, Hazard fire at H11]
    - [9, Humphreys H4-J2 cautious advance]
    - [10, Kilpatrick I3-J2 cautious advance]
    - [11, Meade with Tyler]
    - [12, Newton H12-H11 all out attack]
    - [13, Osborn H5-I3]
    - [14, Osborn fire at J2]
    - [15, Tompkins G4-I3]
    - [16, Tompkins fire at J2]
    - [17, Tyler G4-I3]
    - [18, Tyler fire at J2]
    - [19, Tyler defend central position]
    - [20, Wainwright defend counterattack]
    - [21, Williams defend central position]
    - [22, Wright defend counterattack]
