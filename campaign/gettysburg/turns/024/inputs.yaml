# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
format: 1
program: 1.0.0
turn: 24
deadline: null
first: null
ruled_first: null
sides:
  union:
    received: {union.txt: '2026-12-25T08:51:10.208895+00:00'}
    late: false
    defaulted: []
    orders:
    - Barnes defend central position
    - Birney I7-J8
    - Caldwell G6-G7 cautious advance
    - Crawford J7-J6 all out attack
    - Geary A7-C6
    - Hazard G5-I7
    - Hazard fire at J6
    - Howe I7-J6 all out attack
    - McGilvery G5-I7
    - McGilvery fire at J6
    - Newton L11-J8
    - Osborn fire at H5
    - Robinson H8-G7 cautious advance
    - Schurz K9-J8
    - Steinwehr defend central position
    - Tompkins L11-I7
    - Tompkins fire at J6
    - Tyler G5-I7
    - Tyler fire at J6
    - Tyler defend delay
    - Williams G6-G7 cautious advance
    - Wright I7-J6 all out attack
  confederate:
    received: {confederate.txt: '2026-12-25T08:51:10.208895+00:00'}
    late: false
    defaulted: []
    orders:
    - Alexander fire at H4
    - Anderson defend central position
    - Brown fire at H4
    - Brown defend central position
    - Hood I5-H4 cautious advance
    - Johnson I5-H4 cautious advance
    - McLaws F7-H7
    - McLaws defend delay
    - Rodes defend central position
rulings: {}
replies: {}
scenario: {campaign: d801bcaed6fc616a, map: ca0d58ef3f86d13c, forces: 26c8c06aa5ccfb4f, rules: e3dd5cc0ccc2f6d8}
stored: {}
