# Written by Fieldpost: when each file came in, and how it was understood.
confederate.txt:
  digest: cb03887509296ba0
  received: '2026-12-30T00:45:22.451038Z'
  computer: true
  understood:
    orders:
    - [2, Alexander D5-E3]
    - [3, Early defend delay]
    - [4, Johnson defend withdrawal]
    - [5, Lee with Pickett]
    - [6, McLaws I10-H10]
    - [7, McLaws defend delay]
    - [8, Pickett K11-J11 all out attack]
    - [9, Stuart K11-J11 all out attack]
union.txt:
  digest: cfc85d1075b80bbe
  received: '2026-12-30T00:45:22.451038Z'
  computer: true
  understood:
    orders:
    - [2, remove Caldwell]
    - [3, Calef H5-H9]
    - [4, Calef fire at I10]
    - [5, Gibbon defend withdrawal]
    - [6, Gregg defend withdrawal]
    - [7, Hazard H7-H9]
    - [8, Hazard fire at I10]
    - [9, Howe H7-H6]
    - [10, Humphreys J1-K1 cautious advance]
    - [11, Kilpatrick H6-I10 all out attack]
    - [12, Meade with Tyler]
    - [13, Osborn H5-H9]
    - [14, Osborn fire at I10]
    - [15, Robertson defend central position]
    - [16, Schurz J8-I10 all out attack]
    - [17, Steinwehr J1-K1 cautious advance]
    - [18, Tompkins H4-H9]
    - [19, Tompkins fire at I10]
    - [20, Tyler H5-H9]
    - [21, Tyler fire at I10]
    - [22, Tyler defend delay]
    - [23, Wadsworth defend withdrawal]
    - [24, Wainwright fire at I6]
    - [25, Wright J8-I10 all out attack]
