# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
format: 1
program: 1.0.0
turn: 8
deadline: null
first: null
ruled_first: null
sides:
  union:
    received: {union.txt: '2026-12-25T08:51:10.208895+00:00'}
    late: false
    defaulted: []
    orders:
    - Barlow H9-J8
    - Barlow defend central position
    - Calef H10-H11
    - Robinson G11-H12
    - Schurz H9-J8
    - Steinwehr J12-K11
    - Wainwright G11-H12
  confederate:
    received: {confederate.txt: '2026-12-25T08:51:10.208895+00:00'}
    late: false
    defaulted: []
    orders:
    - Heth H8-G7
    - Heth defend counterattack
    - Lee with Rodes
    - Pegram I5-G7
    - Pender exit Baltimore Turnpike
    - Rodes I5-J6
rulings: {}
replies: {}
scenario: {campaign: d801bcaed6fc616a, map: ca0d58ef3f86d13c, forces: 26c8c06aa5ccfb4f, rules: e3dd5cc0ccc2f6d8}
stored: {}
