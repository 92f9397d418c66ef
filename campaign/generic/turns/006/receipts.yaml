# Written by Fieldpost: when each file came in, and how it was understood.
harrow.txt:
  digest: c8e988a114821c8a
  received: '2026-12-30T05:13:27.266449Z'
  computer: true
  understood:
    orders:
    - [2, Castle hold]
    - [3, Cuirassiers to Southwick cautious]
    - [4, Duke hold]
    - [5, Levy to Harrow]
    - [6, Marshal hold evade]
orrin.txt:
  digest: 5e7896c21dfcd772
  received: '2026-12-30T05:13:27.266449Z'
  computer: true
  understood:
    orders: [[2, Chief hold], [3, Hearth hold], [4, Latecomers hold], [5, Reivers to Harrow cautious], [6, Tanist hold]]
vessen.txt:
  digest: 9c01628940dd1fb5
  received: '2026-12-30T05:13:27.266449Z'
  computer: true
  understood:
    orders:
    - [2, Company to Saltmere]
    - [3, Dragoons to Saltmere]
    - [4, Sailors to Saltmere cautious]
    - [5, Syndic to Saltmere cautious]
    - [6, Watch hold]
