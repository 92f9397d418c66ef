# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
format: 1
program: 1.0.0
turn: 12
deadline: null
first: null
ruled_first: null
sides:
  union:
    received: {union.txt: '2026-12-25T08:51:10.208895+00:00'}
    late: false
    defaulted: []
    orders:
    - Birney F8-G11 all out attack
    - Geary defend central position
    - Osborn fire at G11
    - Robinson H12-G11 all out attack
    - Wainwright fire at G11
    - Wainwright defend counterattack
    - Williams G7-G6
    - Williams defend central position
  confederate:
    received: {confederate.txt: '2026-12-25T08:51:10.208895+00:00'}
    late: false
    defaulted: []
    orders: [Anderson E3-H5, Pegram F7-H5, Pegram fire at H6]
rulings: {}
replies: {}
scenario: {campaign: d801bcaed6fc616a, map: ca0d58ef3f86d13c, forces: 26c8c06aa5ccfb4f, rules: e3dd5cc0ccc2f6d8}
stored: {}
