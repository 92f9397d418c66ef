# Written by Fieldpost: when each file came in, and how it was understood.
german.txt:
  digest: 64efd6374328efd7
  received: '2026-12-30T00:56:02.048179Z'
  computer: true
  understood:
    orders:
    - [2, 'GCmd: move 50,4; fire at will']
    - [3, 'GSgt: move 19,61; fire at will']
    - [4, 'GA: move 35,35; fire at will']
    - [5, 'GB: move 33,37; fire at will']
    - [6, 'GC: move 73,59; fire at will']
    - [7, 'GR1: move 73,61; fire at will within 10']
    - [8, 'GR2: move 47,60; fire at will within 10']
    - [9, 'GMG: move 47,60; fire at will']
    - [10, 'GSn: move 75,61; fire at will']
    - [11, 'GMed: stay; help anyone']
    - [12, 'GTk: move 45,54; fire at any tank']
soviet.txt:
  digest: fd67abc68d9486db
  received: '2026-12-30T00:56:02.048179Z'
  computer: true
  understood:
    orders:
    - [2, 'SCmd: stay; fire at will']
    - [3, 'SSgt: move 47,58; fire at will']
    - [4, 'SA: move 15,61; fire at will']
    - [5, 'SB: move 57,83; fire at will']
    - [6, 'SC: move 17,59; fire at will']
    - [7, 'SR1: rush 19,61; fire at will within 10']
    - [8, 'SR2: stay; fire at any sniper within 10']
    - [9, 'SMG: move 71,57; fire at will']
    - [10, 'SSn: move 45,62; fire at will']
    - [11, 'SMed: stay; help anyone']
    - [12, 'STk: move 45,66; fire at any tank']
