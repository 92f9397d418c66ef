# Written by Fieldpost: when each file came in, and how it was understood.
harrow.txt:
  digest: 0dde8ef2cc88737f
  received: '2026-12-30T05:13:27.266449Z'
  computer: true
  understood:
    orders: [[2, Cuirassiers to Vessen cautious], [3, Duke hold], [4, Levy hold], [5, Marshal to Southwick cautious]]
orrin.txt:
  digest: f094737151635533
  received: '2026-12-30T05:13:27.266449Z'
  computer: true
  understood:
    orders: [[2, Chief to Eastmarket], [3, Hearth hold], [4, Latecomers hold], [5, Reivers hold], [6, Tanist hold]]
vessen.txt:
  digest: 09e4c08c38b6eec6
  received: '2026-12-30T05:13:27.266449Z'
  computer: true
  understood:
    orders:
    - [2, Company to Saltmere cautious]
    - [3, Dragoons to Saltmere cautious]
    - [4, Sailors to Saltmere cautious]
    - [5, Syndic to Saltmere cautious]
    - [6, Watch hold]
