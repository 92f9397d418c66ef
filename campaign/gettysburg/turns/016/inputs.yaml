# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
format: 1
program: 1.0.0
turn: 16
deadline: null
first: null
ruled_first: null
sides:
  union:
    received: {union.txt: '2026-12-25T08:51:10.208895+00:00'}
    late: false
    defaulted: []
    orders:
    - Barlow H9-I6
    - Barnes K4-H4
    - Birney J8-K9
    - Caldwell J12-K11
    - Geary F8-E7
    - Geary defend withdrawal
    - Hays H12-H10
    - Hazard H12-H10
    - Humphreys F12-G11
    - Osborn I9-K9
    - Robinson F10-F11
    - Schurz J8-K9
    - Williams H4-I6
    - Williams defend delay
  confederate:
    received: {confederate.txt: '2026-12-25T08:51:10.208895+00:00'}
    late: false
    defaulted: []
    orders:
    - Brown G6-H5
    - Brown fire at H4
    - Brown defend delay
    - Early defend counterattack
    - Hood E3-H4 cautious advance
    - Johnson G7-H4 cautious advance
    - McLaws A1-E3
rulings: {}
replies: {}
scenario: {campaign: d801bcaed6fc616a, map: ca0d58ef3f86d13c, forces: 26c8c06aa5ccfb4f, rules: e3dd5cc0ccc2f6d8}
stored: {}
