# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
format: 1
program: 1.0.0
turn: 2
deadline: null
first: confederate
ruled_first: null
sides:
  confederate: {received: {confederate.txt: '2026-12-29T23:18:37+00:00'}, late: false, defaulted: [], orders: [Stuart G11-H11]}
  union:
    received: {union.txt: '2026-12-29T23:19:09+00:00'}
    late: false
    defaulted: []
    orders: [Wadsworth defend H6 delay]
rulings: {}
replies: {}
scenario: {campaign: 092ecab2fc63f986, map: 8f59e25c8efc079f, forces: b32f33c4f825f301, rules: e3dd5cc0ccc2f6d8}
stored: {}
