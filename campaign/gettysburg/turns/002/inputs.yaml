# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
format: 1
program: 1.1.0
turn: 2
deadline: null
first: null
ruled_first: null
sides:
  union:
    received: {union.txt: '2026-12-30T00:45:22.451038+00:00'}
    late: false
    defaulted: []
    orders: [Calef fire at E3]
  confederate:
    received: {confederate.txt: '2026-12-30T00:45:22.451038+00:00'}
    late: false
    defaulted: []
    orders: [Heth E3-F4 attack supported by artillery, Pegram A1-E3, Pegram fire at F4]
rulings: {}
replies: {}
scenario: {campaign: d801bcaed6fc616a, map: ca0d58ef3f86d13c, forces: 26c8c06aa5ccfb4f, rules: e3dd5cc0ccc2f6d8}
stored: {}
