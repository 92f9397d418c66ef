# Written by Fieldpost: when each file came in, and how it was understood.
harrow.txt:
  digest: bc8b182dc1ade00e
  received: '2026-12-30T05:13:27.266449Z'
  computer: true
  understood:
    orders: [[2, Cuirassiers to Southwick cautious], [3, Duke hold], [4, Levy hold], [5, Marshal to Southwick cautious]]
orrin.txt:
  digest: 4a6b4300c167adab
  received: '2026-12-30T05:13:27.266449Z'
  computer: true
  understood:
    orders: [[2, Chief hold], [3, Hearth hold], [4, Latecomers hold], [5, Reivers to Saltmere], [6, Tanist hold]]
vessen.txt:
  digest: 41a489d1c36148e0
  received: '2026-12-30T05:13:27.266449Z'
  computer: true
  understood:
    orders:
    - [2, Company to Vessen]
    - [3, Dragoons to Vessen]
    - [4, Sailors to Vessen cautious]
    - [5, Syndic to Vessen cautious]
