# Written by Fieldpost: when each file came in, and how it was understood.
harrow.txt:
  digest: 565a86e5e0486b1a
  received: '2026-12-30T00:46:10.980833Z'
  computer: true
  understood: {orders: [[2, Cuirassiers to Southwick], [3, Duke hold], [4, Levy hold], [5, Marshal to Harrow]]}
orrin.txt:
  digest: 95026a82edbb22d0
  received: '2026-12-30T00:46:10.980833Z'
  computer: true
  understood:
    orders:
    - [2, Chief to Harrow]
    - [3, Hearth hold]
    - [4, Latecomers to Westerby]
    - [5, Reivers to Staithe]
    - [6, Tanist to Saltmere]
vessen.txt:
  digest: 6db031ad9bdbef67
  received: '2026-12-30T00:46:10.980833Z'
  computer: true
  understood:
    orders: [[2, Company to Harrow], [3, Dragoons to Vessen], [4, Sailors to Vessen], [5, Syndic to Vessen cautious]]
