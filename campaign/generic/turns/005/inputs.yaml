# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
format: 1
program: 1.1.0
turn: 5
deadline: null
first: null
ruled_first: null
sides:
  harrow:
    received: {harrow.txt: '2026-12-30T05:13:27.266449+00:00'}
    late: false
    defaulted: []
    orders:
    - Castle hold evade
    - Cuirassiers to Southwick cautious
    - Duke hold
    - Levy to Eastmarket
    - Marshal to Westerby cautious
  vessen:
    received: {vessen.txt: '2026-12-30T05:13:27.266449+00:00'}
    late: false
    defaulted: []
    orders:
    - Company to Westerby
    - Dragoons to Saltmere
    - Sailors to Saltmere cautious
    - Syndic to Saltmere cautious
    - Watch hold
  orrin:
    received: {orrin.txt: '2026-12-30T05:13:27.266449+00:00'}
    late: false
    defaulted: []
    orders: [Chief hold, Hearth hold, Latecomers hold, Reivers to Eastmarket cautious, Tanist hold]
rulings: {}
replies: {}
scenario: {campaign: 71cc8ddd3e186390, map: 6bb9ee9b9b554605, forces: a33d4034ddd6a549, rules: 641bdfe5cf95cdab}
stored: {}
