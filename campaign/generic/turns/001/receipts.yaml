# Written by Fieldpost: when each file came in, and how it was understood.
harrow.txt:
  digest: 6e18869a23f67f8e
  received: '2026-12-30T00:21:22.789065Z'
  computer: true
  understood: {orders: [[2, Cuirassiers to Eastmarket], [3, Duke to Saltmere], [4, Marshal to Westerby]]}
orrin.txt:
  digest: eba33a2759b34737
  received: '2026-12-30T00:21:22.789065Z'
  computer: true
  understood: {orders: [[2, Chief to Saltmere], [3, Reivers to Westerby], [4, Tanist to Southwick]]}
vessen.txt:
  digest: a753f3569993c484
  received: '2026-12-30T00:21:22.789065Z'
  computer: true
  understood: {orders: [[2, Company to Eastmarket], [3, Dragoons to Southwick], [4, Syndic to Saltmere]]}
