# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
format: 1
program: 1.0.0
turn: 2
deadline: null
first: union
ruled_first: null
sides:
  union: {received: {union.txt: '2026-12-25T08:50:56.878075+00:00'}, late: true, defaulted: [], orders: []}
  confederate:
    received: {confederate.txt: '2026-12-25T08:50:56.947469+00:00'}
    late: false
    defaulted: []
    orders: [Heth D2-F2, Heth defend delay, Pegram A1-B1]
rulings:
  initiative: [union]
  why: A better courier
  changes:
  - {damage: Heth, loses: 1, why: Stragglers}
  - {score: union, points: 2, why: A good report}
  - {reveal: Heth, to: union, why: A farmer talks}
  - {add: {id: Militia, type: infantry, combat: '1', at: L12}, side: union, why: Called out}
  messages: [{to: [union], from: Headquarters, text: Press **on**}]
replies: {}
scenario: {campaign: d801bcaed6fc616a, map: ca0d58ef3f86d13c, forces: 26c8c06aa5ccfb4f, rules: e3dd5cc0ccc2f6d8}
stored: {}
