# Written by Fieldpost: when each file came in, and how it was understood.
german.txt:
  digest: 3743748accb0a54e
  received: '2026-12-30T00:56:02.048179Z'
  computer: true
  understood:
    orders:
    - [2, 'GCmd: rush 43,62; fire at will']
    - [3, 'GA: stay; fire at will']
    - [4, 'GB: rush 19,59; fire at will']
    - [5, 'GC: move 31,37; fire at will']
    - [6, 'GMed: stay; help anyone']
soviet.txt:
  digest: 47e1f7c447d808c5
  received: '2026-12-30T00:56:02.048179Z'
  computer: true
  understood:
    orders:
    - [2, 'SCmd: move 48,86; fire at will']
    - [3, 'SSgt: rush 33,39; fire at will']
    - [4, 'SA: stay; fire at will']
    - [5, 'SB: stay; fire at will']
    - [6, 'SC: rush 31,37; fire at will']
    - [7, 'SMG: stay; fire at will']
    - [8, 'SMed: stay; help anyone']
    - [9, 'STk: stay; fire at any tank']
