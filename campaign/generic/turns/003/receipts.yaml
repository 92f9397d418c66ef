# Written by Fieldpost: when each file came in, and how it was understood.
harrow.txt:
  digest: 349e0176c97b4c3e
  received: '2026-12-30T05:13:27.266449Z'
  computer: true
  understood: {orders: [[2, Castle hold evade], [3, Cuirassiers to Saltmere], [4, Duke hold], [5, Marshal hold]]}
orrin.txt:
  digest: a3f40db28e67e46c
  received: '2026-12-30T05:13:27.266449Z'
  computer: true
  understood: {orders: [[2, Chief to Westerby], [3, Hearth hold], [4, Reivers to Harrow], [5, Tanist hold]]}
vessen.txt:
  digest: 6a05757938ec5a05
  received: '2026-12-30T05:13:27.266449Z'
  computer: true
  understood: {orders: [[2, Company to Westerby], [3, Dragoons to Southwick], [4, Syndic to Southwick], [5, Watch hold]]}
