# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
format: 1
program: 1.0.0
turn: 32
deadline: null
first: null
ruled_first: null
sides:
  union:
    received: {union.txt: '2026-12-25T08:51:10.208895+00:00'}
    late: false
    defaulted: []
    orders:
    - Ayres E3-F3
    - Ayres defend delay
    - Birney defend counterattack
    - Caldwell G10-H12
    - Caldwell defend counterattack
    - Crawford defend central position
    - Gibbon I9-H6 cautious advance
    - Hays K10-L11
    - Hazard G10-H7
    - Hazard fire at H6
    - McGilvery I9-H7
    - McGilvery fire at H6
    - Meade with Tyler
    - Newton L11-H6 cautious advance
    - Osborn I10-H7
    - Osborn fire at H6
    - Robertson I3-I5
    - Robertson fire at H6
    - Robertson defend central position
    - Robinson E11-C11
    - Steinwehr J9-K9
    - Tompkins I10-H7
    - Tompkins fire at H6
    - Tyler G10-H7
    - Tyler fire at H6
    - Tyler defend central position
    - Williams defend central position
    - Wright K9-H6 cautious advance
  confederate:
    received: {confederate.txt: '2026-12-25T08:51:10.208895+00:00'}
    late: false
    defaulted: []
    orders:
    - Alexander F9-F10
    - Alexander fire at G11
    - Brown G7-F10
    - Brown fire at G11
    - Brown defend central position
    - Hood defend central position
    - Lee with Rodes
    - McLaws F10-G11 attack supported by artillery
    - Rodes F10-G11 attack supported by artillery
    - Stuart F10-G11 attack supported by artillery
rulings: {}
replies: {}
scenario: {campaign: d801bcaed6fc616a, map: ca0d58ef3f86d13c, forces: 26c8c06aa5ccfb4f, rules: e3dd5cc0ccc2f6d8}
stored: {}
