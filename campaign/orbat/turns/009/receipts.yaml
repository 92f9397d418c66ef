# Written by Fieldpost: when each file came in, and how it was understood.
german.txt:
  digest: 42f58fce27cfd905
  received: '2026-12-30T00:56:02.048179Z'
  computer: true
  understood:
    orders:
    - [2, 'GCmd: rush 43,62; fire at will']
    - [3, 'GA: rush 31,35; fire at will']
    - [4, 'GB: stay; fire at will']
    - [5, 'GC: rush 19,59; fire at will']
    - [6, 'GMed: move 38,24; help anyone']
soviet.txt:
  digest: abd79e4f59b3b312
  received: '2026-12-30T00:56:02.048179Z'
  computer: true
  understood:
    orders:
    - [2, 'SCmd: stay; fire at will']
    - [3, 'SSgt: stay; fire at will']
    - [4, 'SA: stay; fire at will']
    - [5, 'SB: stay; fire at will']
    - [6, 'SC: rush 31,37; fire at will']
    - [7, 'SR2: stay; fire at any sniper']
    - [8, 'SMG: stay; fire at will']
    - [9, 'SMed: move 50,86; help anyone']
    - [10, 'STk: move 40,60; fire at any tank']
