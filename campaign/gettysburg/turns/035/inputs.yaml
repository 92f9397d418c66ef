# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
format: 1
program: 1.0.0
turn: 35
deadline: null
first: null
ruled_first: null
sides:
  union:
    received: {union.txt: '2026-12-25T08:51:10.208895+00:00'}
    late: false
    defaulted: []
    orders:
    - Ayres G5-I6 cautious advance
    - Barnes F5-G7
    - Caldwell defend central position
    - Geary defend delay
    - Hays K9-H7
    - Hazard fire at I6
    - Howe K9-H6
    - McGilvery fire at I6
    - McGilvery defend central position
    - Newton I5-I6 cautious advance
    - Osborn fire at I6
    - Robertson fire at I6
    - Robertson defend central position
    - Robinson E10-F10
    - Tompkins fire at I6
    - Tyler fire at I6
    - Tyler defend central position
    - Wainwright fire at G11
    - Williams K9-J6
    - Wright H6-I6 cautious advance
  confederate:
    received: {confederate.txt: '2026-12-25T08:51:10.208895+00:00'}
    late: false
    defaulted: []
    orders:
    - Alexander H9-H11
    - Alexander fire at H12
    - Brown fire at H12
    - Brown defend central position
    - Hood defend central position
    - Johnson G4-H4
    - Lee with McLaws
    - McLaws H9-H12 all out attack
    - Pickett defend central position
    - Rodes H9-H12 all out attack
    - Stuart G11-H12 all out attack
rulings: {}
replies: {}
scenario: {campaign: d801bcaed6fc616a, map: ca0d58ef3f86d13c, forces: 26c8c06aa5ccfb4f, rules: e3dd5cc0ccc2f6d8}
stored: {}
