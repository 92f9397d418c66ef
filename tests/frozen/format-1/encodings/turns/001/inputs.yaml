# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
format: 1
program: 1.0.0
turn: 1
deadline: null
first: null
ruled_first: null
sides:
  confederate: {received: {confederate.txt: '2026-12-29T23:18:36+00:00'}, late: false, defaulted: [], orders: [Pender A1-E3]}
  union: {received: {union.txt: '2026-12-29T23:18:36+00:00'}, late: false, defaulted: [], orders: [Tidball L9-J8]}
rulings: {}
replies: {}
scenario: {campaign: 092ecab2fc63f986, map: 8f59e25c8efc079f, forces: b32f33c4f825f301, rules: e3dd5cc0ccc2f6d8}
stored: {}
