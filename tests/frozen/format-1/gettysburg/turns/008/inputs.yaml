# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
format: 1
program: 1.0.0
turn: 8
deadline: null
first: null
ruled_first: null
sides:
  union:
    received: {union.txt: '2026-12-25T08:50:57.311319+00:00'}
    late: false
    defaulted: []
    orders: [Calef K7-K9, Schurz H8-H7, Steinwehr H8-H7, Wadsworth K7-K10, Wainwright H8-H7, Wainwright fire at H6]
  confederate:
    received: {confederate.txt: '2026-12-25T08:50:57.311319+00:00'}
    late: false
    defaulted: []
    orders: [Lee with Rodes, Pegram I5-G6, Pegram fire at G7, Pegram defend withdrawal, Rodes H4-G7 cautious advance]
rulings: {}
replies: {}
scenario: {campaign: d801bcaed6fc616a, map: ca0d58ef3f86d13c, forces: 26c8c06aa5ccfb4f, rules: e3dd5cc0ccc2f6d8}
stored: {}
