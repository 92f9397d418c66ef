# Written by Fieldpost: when each file came in, and how it was understood.
german.txt:
  digest: d02fd3843af44603
  received: '2026-12-30T00:56:02.048179Z'
  computer: true
  understood:
    orders:
    - [2, 'GCmd: move 51,1; fire at will']
    - [3, 'GSgt: move 19,61; fire at will']
    - [4, 'GA: move 35,35; fire at will']
    - [5, 'GB: move 33,37; fire at will']
    - [6, 'GC: move 73,59; fire at will']
    - [7, 'GR1: move 33,35; fire at will within 10']
    - [8, 'GR2: move 33,39; fire at will within 10']
    - [9, 'GMG: move 31,39; fire at will']
    - [10, 'GSn: move 75,61; fire at will']
    - [11, 'GMed: move 51,3; help anyone']
    - [12, 'GTk: move 45,54; fire at any tank']
soviet.txt:
  digest: 1339a5219e3f3e7c
  received: '2026-12-30T00:56:02.048179Z'
  computer: true
  understood:
    orders:
    - [2, 'SCmd: move 39,119; fire at will']
    - [3, 'SSgt: move 73,59; fire at will']
    - [4, 'SA: move 59,83; fire at will']
    - [5, 'SB: move 57,83; fire at will']
    - [6, 'SC: move 43,58; fire at will']
    - [7, 'SR1: rush 55,85; fire at will within 10']
    - [8, 'SR2: rush 57,83; fire at will within 10']
    - [9, 'SMG: move 59,85; fire at will']
    - [10, 'SSn: move 45,62; fire at will']
    - [11, 'SMed: move 39,117; help anyone']
    - [12, 'STk: move 40,92 to 24,71 to 20,66; fire at any tank']
