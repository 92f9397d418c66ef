# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
format: 1
program: 1.1.0
turn: 8
deadline: null
first: null
ruled_first: null
sides:
  harrow:
    received: {harrow.txt: '2026-12-30T00:21:22.789065+00:00'}
    late: false
    defaulted: []
    orders: [Cuirassiers hold evade, Duke to Saltmere, Levy to Westerby, Marshal hold]
  vessen:
    received: {vessen.txt: '2026-12-30T00:21:22.789065+00:00'}
    late: false
    defaulted: []
    orders: [Company to Saltmere, Dragoons hold evade, Sailors to Kingsmead, Syndic to Saltmere]
  orrin:
    received: {orrin.txt: '2026-12-30T00:21:22.789065+00:00'}
    late: false
    defaulted: []
    orders: [Chief to Saltmere, Latecomers to Southwick, Reivers to Eastmarket, Tanist to Westerby]
rulings: {}
replies: {}
scenario: {campaign: 71cc8ddd3e186390, map: 6bb9ee9b9b554605, forces: 4372a3745ff33c8d, rules: ca2414a31dd47325}
stored: {}
