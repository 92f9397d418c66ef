# Written by Fieldpost: when each file came in, and how it was understood.
harrow.txt:
  digest: 5043463cf596f5f4
  received: '2026-12-30T00:21:22.789065Z'
  computer: true
  understood:
    orders:
    - [2, Cuirassiers to Southwick cautious]
    - [3, Duke to Saltmere cautious]
    - [4, Levy to Harrow]
    - [5, Marshal to Saltmere]
orrin.txt:
  digest: af81eb8421be7de7
  received: '2026-12-30T00:21:22.789065Z'
  computer: true
  understood:
    orders: [[2, Chief to Saltmere], [3, Latecomers hold], [4, Reivers to Eastmarket cautious], [5, Tanist hold]]
vessen.txt:
  digest: 41acaab425d97b82
  received: '2026-12-30T00:21:22.789065Z'
  computer: true
  understood:
    orders:
    - [2, Company to Southwick]
    - [3, Dragoons to Westerby cautious]
    - [4, Sailors to Saltmere]
    - [5, Syndic to Saltmere]
