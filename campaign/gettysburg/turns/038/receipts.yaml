# Written by Fieldpost: when each file came in, and how it was understood.
confederate.txt:
  digest: 9bd7871aa9de55f7
  received: '2026-12-30T00:45:22.451038Z'
  computer: true
  understood:
    orders:
    - [2, Alexander A7-C6]
    - [3, Beckham I6-K9]
    - [4, Beckham fire at K10]
    - [5, Beckham defend central position]
    - [6, Johnson defend withdrawal]
    - [7, McLaws J10-H11]
    - [8, McLaws defend withdrawal]
    - [9, Pickett I6-K10 cautious advance]
    - [10, Stuart defend central position]
union.txt:
  digest: 8dc6b2505d595df7
  received: '2026-12-30T00:45:22.451038Z'
  computer: true
  understood:
    orders:
    - [2, Calef F4-H4]
    - [3, Calef fire at I3]
    - [4, Gibbon defend delay]
    - [5, Gregg defend withdrawal]
    - [6, Hazard fire at I6]
    - [7, Hazard defend delay]
    - [8, Kilpatrick H4-I3 cautious advance]
    - [9, Meade with Tyler]
    - [10, Osborn F9-H4]
    - [11, Osborn fire at I3]
    - [12, Robertson G4-H4]
    - [13, Robertson fire at I3]
    - [14, Tompkins G4-H4]
    - [15, Tompkins fire at I3]
    - [16, Tyler G4-H4]
    - [17, Tyler fire at I3]
    - [18, Wainwright fire at I6]
