# Written by Fieldpost: when each file came in, and how it was understood.
harrow.txt:
  digest: 46609c64c66ebcc2
  received: '2026-12-30T00:21:22.789065Z'
  computer: true
  understood: {orders: [[2, Cuirassiers hold evade], [3, Duke to Saltmere], [4, Levy to Westerby], [5, Marshal hold]]}
orrin.txt:
  digest: 07c699d5c87f6e2a
  received: '2026-12-30T00:21:22.789065Z'
  computer: true
  understood:
    orders: [[2, Chief to Saltmere], [3, Latecomers to Southwick], [4, Reivers to Eastmarket], [5, Tanist to Westerby]]
vessen.txt:
  digest: 1ae58526b32648c9
  received: '2026-12-30T00:21:22.789065Z'
  computer: true
  understood:
    orders: [[2, Company to Saltmere], [3, Dragoons hold evade], [4, Sailors to Kingsmead], [5, Syndic to Saltmere]]
