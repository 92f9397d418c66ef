# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
format: 1
program: 1.1.0
turn: 7
deadline: null
first: null
ruled_first: null
sides:
  harrow:
    received: {harrow.txt: '2026-12-30T00:21:22.789065+00:00'}
    late: false
    defaulted: []
    orders: [Cuirassiers to Saltmere, Duke to Southwick, Levy to Westerby, Marshal hold]
  vessen:
    received: {vessen.txt: '2026-12-30T00:21:22.789065+00:00'}
    late: false
    defaulted: []
    orders: [Company to Saltmere, Dragoons to Westerby, Sailors to Tolley cautious, Syndic hold]
  orrin:
    received: {orrin.txt: '2026-12-30T00:21:22.789065+00:00'}
    late: false
    defaulted: []
    orders: [Chief hold, Latecomers to Southwick, Reivers to Eastmarket cautious, Tanist to Saltmere]
rulings: {}
replies: {}
scenario: {campaign: 71cc8ddd3e186390, map: 6bb9ee9b9b554605, forces: 4372a3745ff33c8d, rules: ca2414a31dd47325}
stored: {}
