# Written by Fieldpost: when each file came in, and how it was understood.
harrow.txt:
  digest: 9785d21d8ca62af6
  received: '2026-12-30T05:13:27.266449Z'
  computer: true
  understood:
    orders:
    - [2, Castle hold]
    - [3, Cuirassiers to Vessen cautious]
    - [4, Duke hold]
    - [5, Levy to Saltmere]
    - [6, Marshal to Saltmere]
orrin.txt:
  digest: 082f43265c14ce0e
  received: '2026-12-30T05:13:27.266449Z'
  computer: true
  understood:
    orders: [[2, Chief to Harrow], [3, Hearth hold], [4, Latecomers hold], [5, Reivers to Tolley], [6, Tanist hold]]
vessen.txt:
  digest: 9520a75536da6671
  received: '2026-12-30T05:13:27.266449Z'
  computer: true
  understood:
    orders:
    - [2, Company to Saltmere]
    - [3, Dragoons to Saltmere]
    - [4, Sailors to Saltmere]
    - [5, Syndic to Saltmere cautious]
    - [6, Watch hold]
