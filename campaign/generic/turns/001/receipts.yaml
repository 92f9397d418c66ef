# Written by Fieldpost: when each file came in, and how it was understood.
harrow.txt:
  digest: a8678be10c0c9881
  received: '2026-12-30T05:13:27.266449Z'
  computer: true
  understood: {orders: [[2, Castle hold], [3, Cuirassiers to Eastmarket], [4, Duke to Saltmere], [5, Marshal to Westerby]]}
orrin.txt:
  digest: 39a4e6a7957788b5
  received: '2026-12-30T05:13:27.266449Z'
  computer: true
  understood: {orders: [[2, Chief to Saltmere], [3, Hearth hold], [4, Reivers to Westerby], [5, Tanist to Southwick]]}
vessen.txt:
  digest: c249144706d52fa3
  received: '2026-12-30T05:13:27.266449Z'
  computer: true
  understood: {orders: [[2, Company to Eastmarket], [3, Dragoons to Southwick], [4, Syndic to Saltmere], [5, Watch hold]]}
