# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
format: 1
program: 1.0.0
turn: 20
deadline: null
first: null
ruled_first: null
sides:
  union:
    received: {union.txt: '2026-12-25T08:51:10.208895+00:00'}
    late: false
    defaulted: []
    orders:
    - Caldwell I7-H6
    - Crawford L4-L6
    - Crawford defend delay
    - Geary D6-B6
    - Gregg L4-I3
    - Hays I6-H6
    - Hazard fire at H6
    - McGilvery H10-H7
    - McGilvery fire at H6
    - Osborn fire at H6
    - Robinson H7-I7
    - Robinson defend central position
    - Tyler fire at H6
    - Tyler defend delay
    - Williams I6-H6
  confederate:
    received: {confederate.txt: '2026-12-25T08:51:10.208895+00:00'}
    late: false
    defaulted: []
    orders:
    - Alexander E4-E5
    - Alexander fire at D6
    - Anderson defend counterattack
    - Brown F4-E5
    - Brown fire at D6
    - Brown defend delay
    - Early defend central position
    - Hood E5-D6 cautious advance
    - Johnson defend counterattack
    - McLaws E5-D6 cautious advance
    - Rodes defend central position
rulings: {}
replies: {}
scenario: {campaign: d801bcaed6fc616a, map: ca0d58ef3f86d13c, forces: 26c8c06aa5ccfb4f, rules: e3dd5cc0ccc2f6d8}
stored: {}
