# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
format: 1
program: 1.1.0
turn: 10
deadline: null
first: null
ruled_first: null
sides:
  harrow:
    received: {harrow.txt: '2026-12-30T00:21:22.789065+00:00'}
    late: false
    defaulted: []
    orders: [Cuirassiers to Southwick cautious, Duke to Vessen, Levy hold, Marshal to Eastmarket]
  vessen:
    received: {vessen.txt: '2026-12-30T00:21:22.789065+00:00'}
    late: false
    defaulted: []
    orders: [Company to Southwick cautious, Dragoons hold, Sailors to Harrow cautious, Syndic to Tolley]
  orrin:
    received: {orrin.txt: '2026-12-30T00:21:22.789065+00:00'}
    late: false
    defaulted: []
    orders: [Chief hold evade, Latecomers hold, Reivers to Saltmere cautious, Tanist hold evade]
rulings: {}
replies: {}
scenario: {campaign: 71cc8ddd3e186390, map: 6bb9ee9b9b554605, forces: 4372a3745ff33c8d, rules: ca2414a31dd47325}
stored: {}
