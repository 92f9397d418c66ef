# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
format: 1
program: 1.0.0
turn: 14
deadline: null
first: null
ruled_first: null
sides:
  union:
    received: {union.txt: '2026-12-25T08:51:10.208895+00:00'}
    late: false
    defaulted: []
    orders:
    - Birney H10-I9 cautious advance
    - Osborn H11-H10
    - Osborn fire at I9
    - Schurz defend counterattack
    - Wainwright defend central position
    - Williams G6-F7 cautious advance
  confederate:
    received: {confederate.txt: '2026-12-25T08:51:10.208895+00:00'}
    late: false
    defaulted: []
    orders:
    - Anderson H5-H6 attack supported by artillery
    - Brown E3-G5
    - Brown fire at H6
    - Brown defend delay
    - Early H5-H6 attack supported by artillery
    - Heth defend withdrawal
    - Johnson E3-H6 attack supported by artillery
    - Pegram F7-D7
rulings: {}
replies: {}
scenario: {campaign: d801bcaed6fc616a, map: ca0d58ef3f86d13c, forces: 26c8c06aa5ccfb4f, rules: e3dd5cc0ccc2f6d8}
stored: {}
