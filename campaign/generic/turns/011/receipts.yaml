# Written by Fieldpost: when each file came in, and how it was understood.
harrow.txt:
  digest: 59d911d39ceca070
  received: '2026-12-30T00:21:22.789065Z'
  computer: true
  understood:
    orders: [[2, Cuirassiers to Southwick cautious], [3, Duke to Eastmarket], [4, Levy hold], [5, Marshal to Eastmarket]]
orrin.txt:
  digest: 6577ecb2a9cb764b
  received: '2026-12-30T00:21:22.789065Z'
  computer: true
  understood: {orders: [[2, Chief hold], [3, Latecomers hold], [4, Reivers to Saltmere], [5, Tanist hold]]}
vessen.txt:
  digest: 470f0bf88d892945
  received: '2026-12-30T00:21:22.789065Z'
  computer: true
  understood:
    orders:
    - [2, Company to Southwick cautious]
    - [3, Dragoons to Harrow cautious]
    - [4, Sailors to Harrow cautious]
    - [5, Syndic to Tolley]
