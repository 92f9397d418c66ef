# Written by Fieldpost: when each file came in, and how it was understood.
harrow.txt:
  digest: 923c49e2e077d9c3
  received: '2026-12-30T05:13:27.266449Z'
  computer: true
  understood:
    orders:
    - [2, Castle hold]
    - [3, Cuirassiers to Southwick cautious]
    - [4, Duke hold]
    - [5, Levy to Saltmere]
    - [6, Marshal to Eastmarket]
orrin.txt:
  digest: 0b830d0c9b8e6f5f
  received: '2026-12-30T05:13:27.266449Z'
  computer: true
  understood: {orders: [[2, Chief hold], [3, Hearth hold], [4, Latecomers hold], [5, Reivers to Kilbrae], [6, Tanist hold]]}
vessen.txt:
  digest: c0634db81ea1f859
  received: '2026-12-30T05:13:27.266449Z'
  computer: true
  understood:
    orders:
    - [2, Company to Saltmere]
    - [3, Dragoons to Saltmere]
    - [4, Sailors to Saltmere]
    - [5, Syndic to Saltmere cautious]
    - [6, Watch hold]
