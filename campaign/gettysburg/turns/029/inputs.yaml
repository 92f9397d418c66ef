# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
format: 1
program: 1.0.0
turn: 29
deadline: null
first: null
ruled_first: null
sides:
  union:
    received: {union.txt: '2026-12-25T08:51:10.208895+00:00'}
    late: false
    defaulted: []
    orders:
    - Caldwell G7-F6 all out attack
    - Crawford defend counterattack
    - Gibbon F10-F6 all out attack
    - Hays K9-K10
    - Hazard G8-G7
    - Hazard fire at F6
    - Howe K9-L11
    - Humphreys F10-F6 all out attack
    - McGilvery G8-G7
    - McGilvery fire at F6
    - McGilvery defend central position
    - Meade with McGilvery
    - Osborn H7-G7
    - Osborn fire at F6
    - Steinwehr F10-H11
    - Tompkins G8-G7
    - Tompkins fire at F6
    - Tyler fire at F6
    - Tyler defend central position
    - Wainwright defend delay
    - Wright I7-I9
    - Wright defend central position
  confederate:
    received: {confederate.txt: '2026-12-25T08:51:10.208895+00:00'}
    late: false
    defaulted: []
    orders:
    - Alexander fire at G7
    - Brown fire at G7
    - Brown defend central position
    - Hood defend counterattack
    - Johnson defend central position
    - Lee with McLaws
    - McLaws H8-G7 all out attack
    - Pickett A1-E3
    - Rodes H6-G7 all out attack
    - Stuart F6-G7 all out attack
rulings: {}
replies: {}
scenario: {campaign: d801bcaed6fc616a, map: ca0d58ef3f86d13c, forces: 26c8c06aa5ccfb4f, rules: e3dd5cc0ccc2f6d8}
stored: {}
