# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
format: 1
program: 1.1.0
turn: 2
deadline: '2026-12-02T21:00:00+00:00'
first: null
ruled_first: null
sides:
  upland:
    received: {upland.txt: '2026-12-01T22:00:00+00:00'}
    late: false
    defaulted: []
    orders: [Garth hold evade, Müller to Two Bridges cautious]
    silent: {bo: computer}
  delta:
    received: {delta.txt: '2026-12-01T22:00:00+00:00'}
    late: false
    defaulted: []
    orders: [Park hold, Reeve hold]
  coast:
    received: {coast.txt: '2026-12-01T22:00:00+00:00'}
    late: false
    defaulted: []
    orders: [Wardens to Mouths cautious]
rulings: {}
replies: {}
scenario: {campaign: f27902e2ab9d476a, map: 383e78c77c68d029, forces: e0de151c2f8a52ea, rules: 9e41293cb7265f2a}
stored: {}
