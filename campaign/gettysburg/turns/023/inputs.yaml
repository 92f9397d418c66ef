# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
format: 1
program: 1.0.0
turn: 23
deadline: null
first: null
ruled_first: null
sides:
  union:
    received: {union.txt: '2026-12-25T08:51:10.208895+00:00'}
    late: false
    defaulted: []
    orders:
    - Ayres K2-H4
    - Barnes K2-H4
    - Birney H8-I7
    - Caldwell H6-G7 cautious advance
    - Crawford K7-J7
    - Crawford defend delay
    - Gregg I5-H4
    - Hays J7-H6
    - Hazard I7-G5
    - Hazard fire at H4
    - Howe L11-I7
    - McGilvery I7-G5
    - McGilvery fire at H4
    - Osborn fire at H5
    - Robinson H8-G7 cautious advance
    - Steinwehr defend central position
    - Tyler I7-G5
    - Tyler fire at H4
    - Tyler defend central position
    - Williams G6-G7 cautious advance
    - Wright L11-I7
  confederate:
    received: {confederate.txt: '2026-12-25T08:51:10.208895+00:00'}
    late: false
    defaulted: []
    orders:
    - Alexander F4-H4
    - Alexander fire at I5
    - Anderson defend central position
    - Brown F4-H4
    - Brown fire at I5
    - Hood F4-I5 all out attack
    - Johnson H5-I5 all out attack
    - McLaws E8-F7
    - Rodes defend central position
rulings: {}
replies: {}
scenario: {campaign: d801bcaed6fc616a, map: ca0d58ef3f86d13c, forces: 26c8c06aa5ccfb4f, rules: e3dd5cc0ccc2f6d8}
stored: {}
