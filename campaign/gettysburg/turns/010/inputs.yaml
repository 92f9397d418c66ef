# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
format: 1
program: 1.1.0
turn: 10
deadline: null
first: null
ruled_first: null
sides:
  union:
    received: {union.txt: '2026-12-30T00:45:22.451038+00:00'}
    late: false
    defaulted: []
    orders:
    - Calef K12-K10
    - Robinson G11-H8
    - Robinson defend central position
    - Schurz L12-L11
    - Steinwehr defend withdrawal
    - Wadsworth K12-K9
    - Wainwright G11-I10
  confederate:
    received: {confederate.txt: '2026-12-30T00:45:22.451038+00:00'}
    late: false
    defaulted: []
    orders:
    - Early H5-G7 cautious advance
    - Heth H5-G7 cautious advance
    - Lee with Early
    - Pegram fire at G7
    - Pegram defend central position
    - Pender H5-J6
    - Rodes H4-G7 cautious advance
rulings: {}
replies: {}
scenario: {campaign: d801bcaed6fc616a, map: ca0d58ef3f86d13c, forces: 26c8c06aa5ccfb4f, rules: e3dd5cc0ccc2f6d8}
stored: {}
