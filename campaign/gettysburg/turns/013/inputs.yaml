# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
format: 1
program: 1.0.0
turn: 13
deadline: null
first: null
ruled_first: null
sides:
  union:
    received: {union.txt: '2026-12-25T08:51:10.208895+00:00'}
    late: false
    defaulted: []
    orders:
    - Birney G11-H10
    - Osborn H12-H11
    - Osborn fire at H10
    - Robinson defend central position
    - Schurz defend counterattack
    - Wainwright defend counterattack
    - Williams G6-F7 cautious advance
  confederate:
    received: {confederate.txt: '2026-12-25T08:51:10.208895+00:00'}
    late: false
    defaulted: []
    orders:
    - Anderson H5-H6 cautious advance
    - Brown A1-E3
    - Early H5-H6 cautious advance
    - Heth H10-H6 cautious advance
    - Johnson A1-E3
    - Pegram F7-D7
rulings: {}
replies: {}
scenario: {campaign: d801bcaed6fc616a, map: ca0d58ef3f86d13c, forces: 26c8c06aa5ccfb4f, rules: e3dd5cc0ccc2f6d8}
stored: {}
