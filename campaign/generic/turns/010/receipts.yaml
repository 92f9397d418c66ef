# Written by Fieldpost: when each file came in, and how it was understood.
harrow.txt:
  digest: 97529abe1cc29132
  received: '2026-12-30T00:46:10.980833Z'
  computer: true
  understood: {orders: [[2, Cuirassiers to Southwick], [3, Duke hold], [4, Levy hold], [5, Marshal to Tolley]]}
orrin.txt:
  digest: 49c97629626d9a8b
  received: '2026-12-30T00:46:10.980833Z'
  computer: true
  understood:
    orders:
    - [2, Chief to Eastmarket]
    - [3, Hearth hold]
    - [4, Latecomers to Westerby]
    - [5, Reivers to Westerby]
    - [6, Tanist to Vessen]
vessen.txt:
  digest: ff4237c2ecd4a43b
  received: '2026-12-30T00:46:10.980833Z'
  computer: true
  understood:
    orders:
    - [2, Company to Harrow]
    - [3, Dragoons to Kilbrae]
    - [4, Sailors to Westerby cautious]
    - [5, Syndic to Southwick]
    - [6, Watch hold]
