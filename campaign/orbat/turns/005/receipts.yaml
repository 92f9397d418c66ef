# Written by Fieldpost: when each file came in, and how it was understood.
german.txt:
  digest: 4e4b0e762be87ed8
  received: '2026-12-30T00:56:02.048179Z'
  computer: true
  understood:
    orders:
    - [2, 'GCmd: stay; fire at will']
    - [3, 'GSgt: rush 19,61; fire at will']
    - [4, 'GA: move 71,57; fire at will']
    - [5, 'GB: stay; fire at will']
    - [6, 'GC: move 47,58; fire at will']
    - [7, 'GMed: move 48,27; help anyone']
soviet.txt:
  digest: e90d3dc0edf18d14
  received: '2026-12-30T00:56:02.048179Z'
  computer: true
  understood:
    orders:
    - [2, 'SCmd: move 44,106; fire at will']
    - [3, 'SSgt: move 59,81; fire at will']
    - [4, 'SA: move 43,62; fire at will']
    - [5, 'SB: move 57,83; fire at will']
    - [6, 'SC: move 17,59; fire at will']
    - [7, 'SR1: stay; fire at will within 10']
    - [8, 'SR2: rush 75,57; fire at will within 10']
    - [9, 'SMG: move 71,57; fire at will']
    - [10, 'SSn: stay; fire at any recon']
    - [11, 'SMed: stay; help anyone']
    - [12, 'STk: stay; fire at any tank']
