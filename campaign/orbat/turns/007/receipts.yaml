# Written by Fieldpost: when each file came in, and how it was understood.
german.txt:
  digest: c31874b16c3e81c5
  received: '2026-12-30T00:56:02.048179Z'
  computer: true
  understood:
    orders:
    - [2, 'GCmd: stay; fire at will']
    - [3, 'GSgt: rush 45,62; fire at will']
    - [4, 'GA: move 71,57; fire at will']
    - [5, 'GB: stay; fire at will']
    - [6, 'GC: stay; fire at will']
    - [7, 'GMed: move 43,28; help anyone']
soviet.txt:
  digest: 069ff86430ded11b
  received: '2026-12-30T00:56:02.048179Z'
  computer: true
  understood:
    orders:
    - [2, 'SCmd: move 49,93; fire at will']
    - [3, 'SSgt: stay; fire at will']
    - [4, 'SA: move 43,62; fire at will']
    - [5, 'SB: move 71,61; fire at will']
    - [6, 'SC: move 17,59; fire at will']
    - [7, 'SR2: rush 43,58; fire at will within 10']
    - [8, 'SMG: stay; fire at will']
    - [9, 'SMed: stay; help anyone']
    - [10, 'STk: move 22,62; fire at any tank']
