# Written by Fieldpost: when each file came in, and how it was understood.
harrow.txt:
  digest: 3e2e02b6c5994f5e
  received: '2026-12-30T00:46:10.980833Z'
  computer: true
  understood:
    orders:
    - [2, Castle hold]
    - [3, Cuirassiers to Saltmere]
    - [4, Duke hold]
    - [5, Levy to Saltmere]
    - [6, Marshal to Westerby cautious]
orrin.txt:
  digest: 9c5d612869589eed
  received: '2026-12-30T00:46:10.980833Z'
  computer: true
  understood:
    orders: [[2, Chief to Harrow], [3, Hearth hold], [4, Latecomers hold], [5, Reivers to Eastmarket], [6, Tanist hold]]
vessen.txt:
  digest: 9520a75536da6671
  received: '2026-12-30T00:46:10.980833Z'
  computer: true
  understood:
    orders:
    - [2, Company to Saltmere]
    - [3, Dragoons to Saltmere]
    - [4, Sailors to Saltmere]
    - [5, Syndic to Saltmere cautious]
    - [6, Watch hold]
