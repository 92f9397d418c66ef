# Written by Fieldpost: when each file came in, and how it was understood.
harrow.txt:
  digest: 47bdb62244531e4d
  received: '2026-12-30T00:21:22.789065Z'
  computer: true
  understood: {orders: [[2, Cuirassiers to Saltmere], [3, Duke to Southwick], [4, Levy to Westerby], [5, Marshal hold]]}
orrin.txt:
  digest: f6a4b2d625ce6a3a
  received: '2026-12-30T00:21:22.789065Z'
  computer: true
  understood:
    orders: [[2, Chief hold], [3, Latecomers to Southwick], [4, Reivers to Eastmarket cautious], [5, Tanist to Saltmere]]
vessen.txt:
  digest: d154f19d2e8472c2
  received: '2026-12-30T00:21:22.789065Z'
  computer: true
  understood:
    orders: [[2, Company to Saltmere], [3, Dragoons to Westerby], [4, Sailors to Tolley cautious], [5, Syndic hold]]
