# Written by Fieldpost: when each file came in, and how it was understood.
german.txt:
  digest: 119ec748490171ab
  received: '2026-12-30T00:56:02.048179Z'
  computer: true
  understood:
    orders:
    - [2, 'GCmd: move 50,21; fire at will']
    - [3, 'GSgt: move 19,61; fire at will']
    - [4, 'GA: move 71,57; fire at will']
    - [5, 'GB: stay; fire at will']
    - [6, 'GC: move 73,59; fire at will']
    - [7, 'GR1: rush 73,61; fire at will within 10']
    - [8, 'GSn: stay; fire at any mg']
    - [9, 'GMed: stay; help anyone']
    - [10, 'GTk: stay; fire at any tank']
soviet.txt:
  digest: 09033695de7b4dd9
  received: '2026-12-30T00:56:02.048179Z'
  computer: true
  understood:
    orders:
    - [2, 'SCmd: move 43,114; fire at will']
    - [3, 'SSgt: move 71,57; fire at will']
    - [4, 'SA: move 43,62; fire at will']
    - [5, 'SB: move 57,83; fire at will']
    - [6, 'SC: move 17,59; fire at will']
    - [7, 'SR1: rush 45,58; fire at will within 10']
    - [8, 'SR2: stay; fire at any sniper within 10']
    - [9, 'SMG: move 71,57; fire at will']
    - [10, 'SSn: stay; fire at any recon']
    - [11, 'SMed: stay; help anyone']
    - [12, 'STk: stay; fire at any tank']
