# Written by Fieldpost: when each file came in, and how it was understood.
confederate.txt:
  digest: d753488f96534ef0
  received: '2026-12-30T00:45:22.451038Z'
  computer: true
  understood:
    orders:
    - [2, Alexander fire at H5]
    - [3, Anderson exit Baltimore Turnpike]
    - [4, Brown exit Baltimore Turnpike]
    - [5, Early defend delay]
    - [6, Heth H7-I7 cautious advance]
    - [7, Hood exit Baltimore Turnpike]
    - [8, Johnson H7-I7 cautious advance]
    - [9, Lee with Heth]
    - [10, McLaws defend central position]
    - [11, Pegram fire at H5]
    - [12, Pegram defend central position]
    - [13, Pender defend counterattack]
    - [14, Rodes exit Baltimore Turnpike]
union.txt:
  digest: 66073840b797e7ec
  received: '2026-12-30T00:45:22.451038Z'
  computer: true
  understood:
    orders:
    - [2, Ayres H5-G7 all out attack]
    - [3, Barnes F6-H6 attack supported by artillery]
    - [4, Calef I4-I5]
    - [5, Calef fire at H6]
    - [6, Crawford L4-K4]
    - [7, Crawford defend central position]
    - [8, Doubleday H5-H6 attack supported by artillery]
    - [9, Geary F6-G7 all out attack]
    - [10, Gibbon L10-L12]
    - [11, Gregg L4-K4]
    - [12, Hays G11-H12]
    - [13, Hays defend counterattack]
    - [14, Humphreys F6-H6 attack supported by artillery]
    - [15, McGilvery H11-H8]
    - [16, McGilvery fire at G7]
    - [17, Schurz I7-H8]
    - [18, Steinwehr F11-H10]
    - [19, Tyler H11-H8]
    - [20, Tyler fire at G7]
    - [21, Tyler defend central position]
    - [22, Wainwright I4-I5]
    - [23, Wainwright fire at H6]
    - [24, Wainwright defend delay]
    - [25, Williams H11-H12]
