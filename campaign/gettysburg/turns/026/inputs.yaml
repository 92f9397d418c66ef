# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
format: 1
program: 1.0.0
turn: 26
deadline: null
first: null
ruled_first: null
sides:
  union:
    received: {union.txt: '2026-12-25T08:51:10.208895+00:00'}
    late: false
    defaulted: []
    orders:
    - Ayres E3-F2
    - Ayres defend delay
    - Barnes F1-F2
    - Birney K9-J8
    - Caldwell F6-G7 cautious advance
    - Geary F4-F2
    - Gibbon H12-G11
    - Hazard I7-H7
    - Hazard fire at G7
    - Howe J7-J8
    - McGilvery I7-H7
    - McGilvery fire at G7
    - McGilvery defend central position
    - Meade with McGilvery
    - Osborn fire at G6
    - Robinson H8-G7 cautious advance
    - Schurz I10-G11
    - Steinwehr defend central position
    - Tompkins I7-H7
    - Tompkins fire at G7
    - Tyler G5-F6
    - Tyler fire at G7
    - Tyler defend central position
    - Williams F6-G7 cautious advance
  confederate:
    received: {confederate.txt: '2026-12-25T08:51:10.208895+00:00'}
    late: false
    defaulted: []
    orders:
    - Alexander fire at H6
    - Anderson defend central position
    - Brown fire at H6
    - Brown defend central position
    - Johnson G6-H6 all out attack
    - Lee with Rodes
    - McLaws G6-H6 all out attack
    - Rodes J5-H6 all out attack
rulings: {}
replies: {}
scenario: {campaign: d801bcaed6fc616a, map: ca0d58ef3f86d13c, forces: 26c8c06aa5ccfb4f, rules: e3dd5cc0ccc2f6d8}
stored: {}
