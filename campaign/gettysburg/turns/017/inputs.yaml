# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
format: 1
program: 1.0.0
turn: 17
deadline: null
first: null
ruled_first: null
sides:
  union:
    received: {union.txt: '2026-12-25T08:51:10.208895+00:00'}
    late: false
    defaulted: []
    orders:
    - Ayres defend central position
    - Barlow I6-K9
    - Birney K9-H6 all out attack
    - Caldwell K11-L11
    - Geary E7-F4
    - Hays H10-H6 all out attack
    - Hazard H10-H7
    - Hazard fire at H6
    - Hazard defend withdrawal
    - Osborn K9-I7
    - Osborn fire at H6
    - Osborn defend withdrawal
    - Robinson F11-G12
    - Schurz K9-L11
    - Tyler H12-H10
    - Williams I6-H6 all out attack
  confederate:
    received: {confederate.txt: '2026-12-25T08:51:10.208895+00:00'}
    late: false
    defaulted: []
    orders:
    - Alexander A1-E3
    - Anderson defend counterattack
    - Brown fire at H4
    - Brown defend central position
    - Early defend counterattack
    - Hood G4-H4 all out attack
    - Johnson H5-H4 all out attack
    - McLaws E3-H4 all out attack
rulings: {}
replies: {}
scenario: {campaign: d801bcaed6fc616a, map: ca0d58ef3f86d13c, forces: 26c8c06aa5ccfb4f, rules: e3dd5cc0ccc2f6d8}
stored: {}
