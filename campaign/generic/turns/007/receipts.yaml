# Written by Fieldpost: when each file came in, and how it was understood.
harrow.txt:
  digest: 2f1c1fbdb6432fe3
  received: '2026-12-30T00:46:10.980833Z'
  computer: true
  understood:
    orders:
    - [2, Castle hold]
    - [3, Cuirassiers to Southwick cautious]
    - [4, Duke hold]
    - [5, Levy to Saltmere]
    - [6, Marshal to Westerby cautious]
orrin.txt:
  digest: 09a1afb2e48e5c73
  received: '2026-12-30T00:46:10.980833Z'
  computer: true
  understood: {orders: [[2, Chief hold], [3, Hearth hold], [4, Latecomers hold], [5, Reivers to Tolley], [6, Tanist hold]]}
vessen.txt:
  digest: c0634db81ea1f859
  received: '2026-12-30T00:46:10.980833Z'
  computer: true
  understood:
    orders:
    - [2, Company to Saltmere]
    - [3, Dragoons to Saltmere]
    - [4, Sailors to Saltmere]
    - [5, Syndic to Saltmere cautious]
    - [6, Watch hold]
