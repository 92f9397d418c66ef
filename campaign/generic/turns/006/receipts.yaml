# Written by Fieldpost: when each file came in, and how it was understood.
harrow.txt:
  digest: 3816ff0b30e03ef7
  received: '2026-12-30T00:46:10.980833Z'
  computer: true
  understood:
    orders:
    - [2, Castle hold evade]
    - [3, Cuirassiers to Southwick cautious]
    - [4, Duke hold]
    - [5, Levy to Harrow]
    - [6, Marshal hold evade]
orrin.txt:
  digest: 17e82db8f340da6d
  received: '2026-12-30T00:46:10.980833Z'
  computer: true
  understood:
    orders: [[2, Chief to Westerby], [3, Hearth hold], [4, Latecomers hold], [5, Reivers to Westerby], [6, Tanist hold]]
vessen.txt:
  digest: 9c01628940dd1fb5
  received: '2026-12-30T00:46:10.980833Z'
  computer: true
  understood:
    orders:
    - [2, Company to Saltmere]
    - [3, Dragoons to Saltmere]
    - [4, Sailors to Saltmere cautious]
    - [5, Syndic to Saltmere cautious]
    - [6, Watch hold]
