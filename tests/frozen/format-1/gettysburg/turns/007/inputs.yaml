# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
format: 1
program: 1.0.0
turn: 7
deadline: null
first: null
ruled_first: null
sides:
  union:
    received: {union.txt: '2026-12-25T08:50:57.311319+00:00'}
    late: false
    defaulted: []
    orders:
    - Barlow F8-G7
    - Barlow defend withdrawal
    - Buford I6-L11
    - Buford defend counterattack
    - Robinson H12-G11
    - Schurz G11-H8
    - Schurz defend delay
    - Steinwehr H12-H8
    - Wainwright H9-H8
  confederate:
    received: {confederate.txt: '2026-12-25T08:50:57.311319+00:00'}
    late: false
    defaulted: []
    orders: [Heth defend central position, Pegram H5-I5, Pegram fire at J6, Pegram defend central position, Pender H5-J6]
rulings: {}
replies: {}
scenario: {campaign: d801bcaed6fc616a, map: ca0d58ef3f86d13c, forces: 26c8c06aa5ccfb4f, rules: e3dd5cc0ccc2f6d8}
stored: {}
