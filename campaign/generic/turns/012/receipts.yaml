# Written by Fieldpost: when each file came in, and how it was understood.
harrow.txt:
  digest: b7a7c66e1465872f
  received: '2026-12-30T00:21:22.789065Z'
  computer: true
  understood: {orders: [[2, Cuirassiers to Dun Orrin], [3, Duke hold], [4, Levy hold], [5, Marshal to Vessen]]}
orrin.txt:
  digest: 6bd188ee17e50735
  received: '2026-12-30T00:21:22.789065Z'
  computer: true
  understood:
    orders: [[2, Chief hold], [3, Latecomers hold], [4, Reivers to Southwick cautious], [5, Tanist to The Cairn]]
vessen.txt:
  digest: 21c89aea60f4b967
  received: '2026-12-30T00:21:22.789065Z'
  computer: true
  understood:
    orders:
    - [2, Company to Southwick cautious]
    - [3, Dragoons to Harrow cautious]
    - [4, Sailors to Harrow cautious]
    - [5, Syndic hold]
