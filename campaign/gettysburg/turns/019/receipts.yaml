# Written by Fieldpost: when each file came in, and how it was understood.
confederate.txt:
  digest: eddde2e0074106f5
  received: '2026-12-30T00:45:22.451038Z'
  computer: true
  understood:
    orders:
    - [2, Alexander fire at H5]
    - [3, Anderson H6-K9 cautious advance]
    - [4, Brown H6-J8]
    - [5, Brown fire at K9]
    - [6, Brown defend central position]
    - [7, Early defend central position]
    - [8, Heth G7-H7 cautious advance]
    - [9, Hood J8-K9 cautious advance]
    - [10, Johnson G7-H7 cautious advance]
    - [11, Lee with Heth]
    - [12, McLaws defend central position]
    - [13, Pegram fire at H5]
    - [14, Pegram defend central position]
    - [15, Rodes J8-K9 cautious advance]
union.txt:
  digest: 67e79da9bbd43246
  received: '2026-12-30T00:45:22.451038Z'
  computer: true
  understood:
    orders:
    - [2, Caldwell defend counterattack]
    - [3, Calef fire at H4]
    - [4, Doubleday defend central position]
    - [5, Gibbon defend withdrawal]
    - [6, Humphreys defend central position]
    - [7, McGilvery H12-H11]
    - [8, Schurz defend withdrawal]
    - [9, Steinwehr G12-F11]
    - [10, Tyler H12-H11]
    - [11, Wainwright fire at H4]
    - [12, Wainwright defend delay]
    - [13, Williams I10-H11]
