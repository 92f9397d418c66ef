# Written by Fieldpost: when each file came in, and how it was understood.
german.txt:
  digest: a8ac8a6ed6d91b58
  received: '2026-12-30T00:56:02.048179Z'
  computer: true
  understood:
    orders:
    - [2, 'GCmd: stay; fire at will']
    - [3, 'GSgt: rush 45,62; fire at will']
    - [4, 'GA: move 31,35; fire at will']
    - [5, 'GB: stay; fire at will']
    - [6, 'GC: move 19,59; fire at will']
    - [7, 'GMed: move 41,25; help anyone']
soviet.txt:
  digest: ab8ea1354d40d5c8
  received: '2026-12-30T00:56:02.048179Z'
  computer: true
  understood:
    orders:
    - [2, 'SCmd: stay; fire at will']
    - [3, 'SSgt: stay; fire at will']
    - [4, 'SA: move 43,62; fire at will']
    - [5, 'SB: stay; fire at will']
    - [6, 'SC: move 17,59; fire at will']
    - [7, 'SR2: move 35,37; fire at will within 10']
    - [8, 'SMG: stay; fire at will']
    - [9, 'SMed: stay; help anyone']
    - [10, 'STk: move 22,62; fire at any tank']
