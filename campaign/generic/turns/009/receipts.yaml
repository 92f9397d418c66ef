# Written by Fieldpost: when each file came in, and how it was understood.
harrow.txt:
  digest: 1df93c9cba36f6b7
  received: '2026-12-30T05:13:27.266449Z'
  computer: true
  understood: {orders: [[2, Cuirassiers to Vessen cautious], [3, Duke hold], [4, Levy hold], [5, Marshal to Saltmere]]}
orrin.txt:
  digest: adaa5ab1f8449a3b
  received: '2026-12-30T05:13:27.266449Z'
  computer: true
  understood:
    orders: [[2, Chief to Eastmarket], [3, Hearth hold], [4, Latecomers hold], [5, Reivers to Harrow], [6, Tanist hold]]
vessen.txt:
  digest: bdcc7e5aa8a7c260
  received: '2026-12-30T05:13:27.266449Z'
  computer: true
  understood:
    orders:
    - [2, Company to Saltmere cautious]
    - [3, Dragoons to Saltmere cautious]
    - [4, Sailors to Saltmere cautious]
    - [5, Syndic to Saltmere cautious]
    - [6, Watch hold]
