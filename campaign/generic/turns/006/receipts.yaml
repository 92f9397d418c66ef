# Written by Fieldpost: when each file came in, and how it was understood.
harrow.txt:
  digest: f7678dab792d4f62
  received: '2026-12-30T00:21:22.789065Z'
  computer: true
  understood: {orders: [[2, Cuirassiers to Southwick], [3, Duke to Vessen], [4, Levy to Westerby], [5, Marshal hold]]}
orrin.txt:
  digest: b240ad6d91a87bcb
  received: '2026-12-30T00:21:22.789065Z'
  computer: true
  understood:
    orders:
    - [2, Chief to Dun Orrin]
    - [3, Latecomers hold]
    - [4, Reivers to Eastmarket cautious]
    - [5, Tanist to Saltmere cautious]
vessen.txt:
  digest: 8d286419dbdc473b
  received: '2026-12-30T00:21:22.789065Z'
  computer: true
  understood:
    orders: [[2, Company to Vessen], [3, Dragoons to Southwick cautious], [4, Sailors to Harrow], [5, Syndic hold]]
