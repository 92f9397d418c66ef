# Written by Fieldpost: when each file came in, and how it was understood.
confederate.txt:
  digest: feaeac0ab5bfef83
  received: '2026-12-30T00:45:22.451038Z'
  computer: true
  understood:
    orders:
    - [2, Alexander fire at I5]
    - [3, Anderson exit Baltimore Turnpike]
    - [4, Brown exit Baltimore Turnpike]
    - [5, Early G8-H7]
    - [6, Early defend central position]
    - [7, Heth I7-G7]
    - [8, Hood exit Baltimore Turnpike]
    - [9, Johnson I7-G7]
    - [10, Lee with Heth]
    - [11, McLaws H4-G7]
    - [12, Pegram fire at G7]
    - [13, Pender defend central position]
    - [14, Rodes exit Baltimore Turnpike]
union.txt:
  digest: f1c65130b471b791
  received: '2026-12-30T00:45:22.451038Z'
  computer: true
  understood:
    orders:
    - [2, Birney G11-I10]
    - [3, Birney defend delay]
    - [4, Caldwell defend withdrawal]
    - [5, Calef I5-I6]
    - [6, Calef fire at H7]
    - [7, Crawford K4-L6]
    - [8, Doubleday defend central position]
    - [9, Geary defend central position]
    - [10, Gibbon defend withdrawal]
    - [11, Gregg K4-L6]
    - [12, Hays H12-H7 attack supported by artillery]
    - [13, Hazard fire at L11]
    - [14, Humphreys H6-H7 attack supported by artillery]
    - [15, McGilvery fire at H7]
    - [16, Meade with Hays]
    - [17, Schurz J7-I6]
    - [18, Steinwehr H10-H7 attack supported by artillery]
    - [19, Tyler fire at H7]
    - [20, Tyler defend central position]
    - [21, Wainwright I5-I6]
    - [22, Wainwright fire at H7]
    - [23, Wainwright defend central position]
