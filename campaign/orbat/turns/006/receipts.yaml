# Written by Fieldpost: when each file came in, and how it was understood.
german.txt:
  digest: 8af66e07c27532d9
  received: '2026-12-30T00:56:02.048179Z'
  computer: true
  understood:
    orders:
    - [2, 'GCmd: move 45,27; fire at will']
    - [3, 'GSgt: rush 45,62; fire at will']
    - [4, 'GA: move 71,57; fire at will']
    - [5, 'GB: stay; fire at will']
    - [6, 'GC: move 47,58; fire at will']
    - [7, 'GMed: stay; help anyone']
soviet.txt:
  digest: 2bf036bd7ddbda66
  received: '2026-12-30T00:56:02.048179Z'
  computer: true
  understood:
    orders:
    - [2, 'SCmd: move 48,99; fire at will']
    - [3, 'SSgt: stay; fire at will']
    - [4, 'SA: move 43,62; fire at will']
    - [5, 'SB: move 57,83; fire at will']
    - [6, 'SC: move 17,59; fire at will']
    - [7, 'SR1: stay; fire at will within 10']
    - [8, 'SR2: stay; fire at any sniper within 10']
    - [9, 'SMG: move 71,57; fire at will']
    - [10, 'SMed: move 48,97; help anyone']
    - [11, 'STk: stay; fire at any tank']
