# Written by Fieldpost: when each file came in, and how it was understood.
harrow.txt:
  digest: 7bcdb1c84225c063
  received: '2026-12-30T00:46:10.980833Z'
  computer: true
  understood: {orders: [[2, Cuirassiers to Kilbrae], [3, Duke hold], [4, Levy hold], [5, Marshal hold]]}
orrin.txt:
  digest: 8959adeea97e53cf
  received: '2026-12-30T00:46:10.980833Z'
  computer: true
  understood:
    orders:
    - [2, Chief to Harrow]
    - [3, Hearth hold]
    - [4, Latecomers hold]
    - [5, Reivers hold evade]
    - [6, Tanist to Saltmere cautious]
vessen.txt:
  digest: 1970525be79c2226
  received: '2026-12-30T00:46:10.980833Z'
  computer: true
  understood:
    orders:
    - [2, Company to Tolley cautious]
    - [3, Dragoons to Vessen cautious]
    - [4, Sailors to Vessen cautious]
    - [5, Syndic to Vessen]
