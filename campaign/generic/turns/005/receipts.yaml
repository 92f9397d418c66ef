# Written by Fieldpost: when each file came in, and how it was understood.
harrow.txt:
  digest: 88922de325bb9eba
  received: '2026-12-30T05:13:27.266449Z'
  computer: true
  understood:
    orders:
    - [2, Castle hold evade]
    - [3, Cuirassiers to Southwick cautious]
    - [4, Duke hold]
    - [5, Levy to Eastmarket]
    - [6, Marshal to Westerby cautious]
orrin.txt:
  digest: 1f60c06a5653e3dc
  received: '2026-12-30T05:13:27.266449Z'
  computer: true
  understood:
    orders:
    - [2, Chief hold]
    - [3, Hearth hold]
    - [4, Latecomers hold]
    - [5, Reivers to Eastmarket cautious]
    - [6, Tanist hold]
vessen.txt:
  digest: fd53fcc6af49c0dd
  received: '2026-12-30T05:13:27.266449Z'
  computer: true
  understood:
    orders:
    - [2, Company to Westerby]
    - [3, Dragoons to Saltmere]
    - [4, Sailors to Saltmere cautious]
    - [5, Syndic to Saltmere cautious]
    - [6, Watch hold]
