# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
format: 1
program: 1.0.0
turn: 33
deadline: null
first: null
ruled_first: null
sides:
  union:
    received: {union.txt: '2026-12-25T08:51:10.208895+00:00'}
    late: false
    defaulted: []
    orders:
    - Ayres F3-H4 cautious advance
    - Barnes F2-H4 cautious advance
    - Birney defend counterattack
    - Caldwell defend counterattack
    - Crawford defend counterattack
    - Geary defend delay
    - Gibbon I7-H6 attack supported by artillery
    - Hazard fire at H6
    - Kilpatrick I3-H4 cautious advance
    - McGilvery fire at H6
    - Meade with Tyler
    - Newton I7-H6 attack supported by artillery
    - Osborn fire at H6
    - Robertson fire at H6
    - Robertson defend central position
    - Robinson C11-C9
    - Schurz H11-J12
    - Steinwehr K9-J6
    - Tompkins H8-H7
    - Tompkins fire at H6
    - Tyler H8-H7
    - Tyler fire at H6
    - Tyler defend central position
    - Wainwright fire at G11
    - Williams I9-K9
    - Wright I7-H6 attack supported by artillery
  confederate:
    received: {confederate.txt: '2026-12-25T08:51:10.208895+00:00'}
    late: false
    defaulted: []
    orders:
    - Alexander F10-G10
    - Alexander fire at H11
    - Brown F10-G10
    - Brown fire at H11
    - Brown defend delay
    - Hood defend central position
    - Johnson defend central position
    - Lee with Rodes
    - McLaws G11-H11 all out attack
    - Pickett defend delay
    - Rodes G11-H11 all out attack
    - Stuart defend central position
rulings: {}
replies: {}
scenario: {campaign: d801bcaed6fc616a, map: ca0d58ef3f86d13c, forces: 26c8c06aa5ccfb4f, rules: e3dd5cc0ccc2f6d8}
stored: {}
