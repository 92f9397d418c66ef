# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
format: 1
program: 1.1.0
turn: 1
deadline: '2026-12-01T21:00:00+00:00'
first: null
ruled_first: null
sides:
  upland:
    received: {upland-bo.txt: '2026-12-01T12:00:00+00:00', upland.txt: '2026-12-01T12:00:00+00:00'}
    late: false
    defaulted: []
    orders: [Garth to Two Bridges, Müller to Mouths via Osier Holt evade, 'tell coast: Leave the bridges to me.']
  delta:
    received: {delta.yaml: '2026-12-01T12:00:00+00:00'}
    late: false
    defaulted: []
    orders: [detach Park, Reeve to Two Bridges cautious]
  coast:
    received: {coast.txt: '2026-12-01T12:00:00+00:00'}
    late: false
    defaulted: []
    orders: [Wardens to Beacon, 'umpire: may the crews bring their boats?']
rulings: {changes: [{restore: Wardens, gains: 100, why: A muster}], messages: [{to: [upland/bo], text: Ride hard.}]}
replies: {}
scenario: {campaign: f27902e2ab9d476a, map: 383e78c77c68d029, forces: e0de151c2f8a52ea, rules: 9e41293cb7265f2a}
stored: {}
