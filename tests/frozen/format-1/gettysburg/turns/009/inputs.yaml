# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
format: 1
program: 1.0.0
turn: 9
deadline: null
first: null
ruled_first: null
sides:
  union:
    received: {union.txt: '2026-12-25T08:50:57.311319+00:00'}
    late: false
    defaulted: []
    orders:
    - Barlow defend central position
    - Calef K9-K10
    - Schurz H7-J8
    - Steinwehr H7-J8
    - Wadsworth K10-L11
    - Wainwright H7-J8
    - march Geary by Taneytown Road
    - march Williams by Hanover Road
  confederate:
    received: {confederate.txt: '2026-12-25T08:50:57.311319+00:00'}
    late: false
    defaulted: []
    orders:
    - Early J1-H5
    - Heth defend central position
    - Lee with Rodes
    - Pegram fire at G7
    - Pegram defend withdrawal
    - Pender defend counterattack
    - Rodes G6-G7
rulings: {}
replies: {}
scenario: {campaign: d801bcaed6fc616a, map: ca0d58ef3f86d13c, forces: 26c8c06aa5ccfb4f, rules: e3dd5cc0ccc2f6d8}
stored: {}
