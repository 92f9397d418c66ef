# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
format: 1
program: 1.0.0
turn: 25
deadline: null
first: null
ruled_first: null
sides:
  union:
    received: {union.txt: '2026-12-25T08:51:10.208895+00:00'}
    late: false
    defaulted: []
    orders:
    - Ayres G3-E3
    - Barnes G3-F1
    - Birney J8-K9
    - Caldwell G6-G7 cautious advance
    - Crawford J7-J6 all out attack
    - Geary C6-F4
    - Geary defend delay
    - Gibbon G11-H12
    - Gibbon defend counterattack
    - Hazard fire at J6
    - Howe defend delay
    - McGilvery fire at J6
    - Newton J8-J6 all out attack
    - Osborn fire at H5
    - Robinson H8-G7 cautious advance
    - Schurz J8-I10
    - Steinwehr defend central position
    - Tompkins fire at J6
    - Tyler G5-I7
    - Tyler fire at J6
    - Tyler defend central position
    - Williams G6-G7 cautious advance
    - Wright J7-J6 all out attack
  confederate:
    received: {confederate.txt: '2026-12-25T08:51:10.208895+00:00'}
    late: false
    defaulted: []
    orders:
    - Alexander fire at G6
    - Anderson defend central position
    - Brown fire at G6
    - Brown defend delay
    - Hood defend central position
    - Johnson H4-G6
    - McLaws H7-G6
    - Rodes defend central position
rulings: {}
replies: {}
scenario: {campaign: d801bcaed6fc616a, map: ca0d58ef3f86d13c, forces: 26c8c06aa5ccfb4f, rules: e3dd5cc0ccc2f6d8}
stored: {}
