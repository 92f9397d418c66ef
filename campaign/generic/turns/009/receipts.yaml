# Written by Fieldpost: when each file came in, and how it was understood.
harrow.txt:
  digest: 5865e42563bcecdc
  received: '2026-12-30T00:46:10.980833Z'
  computer: true
  understood: {orders: [[2, Cuirassiers hold], [3, Duke hold], [4, Levy hold], [5, Marshal to Westerby]]}
orrin.txt:
  digest: 12531f6a1f24db46
  received: '2026-12-30T00:46:10.980833Z'
  computer: true
  understood:
    orders: [[2, Chief to Eastmarket], [3, Hearth hold], [4, Latecomers hold], [5, Reivers hold], [6, Tanist to Vessen]]
vessen.txt:
  digest: 3165b61a17935b98
  received: '2026-12-30T00:46:10.980833Z'
  computer: true
  understood:
    orders:
    - [2, Company to Eastmarket]
    - [3, Dragoons to Tolley cautious]
    - [4, Sailors to Westerby cautious]
    - [5, Syndic to Kilbrae cautious]
    - [6, Watch hold]
