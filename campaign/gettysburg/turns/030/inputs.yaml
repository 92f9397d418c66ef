# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
format: 1
program: 1.0.0
turn: 30
deadline: null
first: null
ruled_first: null
sides:
  union:
    received: {union.txt: '2026-12-25T08:51:10.208895+00:00'}
    late: false
    defaulted: []
    orders:
    - Birney defend counterattack
    - Caldwell F6-G8
    - Crawford defend central position
    - Gibbon F6-G8
    - Hays K10-L11
    - Hazard F7-G10
    - Howe L11-H6 all out attack
    - Humphreys F6-F10
    - McGilvery G8-H7
    - McGilvery fire at H6
    - McGilvery defend central position
    - Newton J6-H6 all out attack
    - Osborn fire at H6
    - Robinson F7-F10
    - Steinwehr H11-H10
    - Tompkins G8-H7
    - Tompkins fire at H6
    - Tyler F7-G10
    - Williams F8-G8
    - Wright I9-H6 all out attack
    - march Kilpatrick by York Pike
    - march Robertson by York Pike
  confederate:
    received: {confederate.txt: '2026-12-25T08:51:10.208895+00:00'}
    late: false
    defaulted: []
    orders:
    - Alexander G6-G7
    - Alexander fire at F8
    - Anderson D11-F8 all out attack
    - Brown G6-G7
    - Brown fire at F8
    - Early H6-H4
    - Hood defend counterattack
    - McLaws defend central position
    - Pickett E3-H6
    - Pickett defend central position
    - Rodes G7-F8 all out attack
    - Stuart F5-H6
rulings: {}
replies: {}
scenario: {campaign: d801bcaed6fc616a, map: ca0d58ef3f86d13c, forces: 26c8c06aa5ccfb4f, rules: e3dd5cc0ccc2f6d8}
stored: {}
