# Written by Fieldpost: when each file came in, and how it was understood.
harrow.txt:
  digest: eb5d8486b89ee8aa
  received: '2026-12-30T00:21:22.789065Z'
  computer: true
  understood:
    orders: [[2, Cuirassiers to Southwick cautious], [3, Duke to Vessen], [4, Levy hold], [5, Marshal to Eastmarket]]
orrin.txt:
  digest: 462473e112cdfd73
  received: '2026-12-30T00:21:22.789065Z'
  computer: true
  understood:
    orders: [[2, Chief hold evade], [3, Latecomers hold], [4, Reivers to Saltmere cautious], [5, Tanist hold evade]]
vessen.txt:
  digest: 80696c4e258c71d0
  received: '2026-12-30T00:21:22.789065Z'
  computer: true
  understood:
    orders:
    - [2, Company to Southwick cautious]
    - [3, Dragoons hold]
    - [4, Sailors to Harrow cautious]
    - [5, Syndic to Tolley]
