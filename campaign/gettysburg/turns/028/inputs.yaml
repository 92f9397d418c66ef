# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
format: 1
program: 1.0.0
turn: 28
deadline: null
first: null
ruled_first: null
sides:
  union:
    received: {union.txt: '2026-12-25T08:51:10.208895+00:00'}
    late: false
    defaulted: []
    orders:
    - Birney defend aggressive defence
    - Caldwell G7-H6 attack supported by artillery
    - Gibbon G11-F10 all out attack
    - Hays K9-L11
    - Hazard G8-G7
    - Hazard fire at H6
    - Howe L11-H6 attack supported by artillery
    - Humphreys G11-F10 all out attack
    - McGilvery G8-G7
    - McGilvery fire at H6
    - Meade with McGilvery
    - Osborn fire at H6
    - Osborn defend delay
    - Steinwehr H10-F10 all out attack
    - Tompkins G8-G7
    - Tompkins fire at H6
    - Tyler F7-G7
    - Tyler fire at H6
    - Tyler defend central position
    - Wright J6-H6 attack supported by artillery
  confederate:
    received: {confederate.txt: '2026-12-25T08:51:10.208895+00:00'}
    late: false
    defaulted: []
    orders:
    - Alexander fire at G7
    - Anderson F10-D11
    - Beckham exit Baltimore Turnpike
    - Brown fire at G7
    - Brown defend central position
    - Johnson defend central position
    - Lee with Rodes
    - McLaws H8-G7 cautious advance
    - Rodes H6-G7 cautious advance
    - Stuart F6-G7 cautious advance
rulings: {}
replies: {}
scenario: {campaign: d801bcaed6fc616a, map: ca0d58ef3f86d13c, forces: 26c8c06aa5ccfb4f, rules: e3dd5cc0ccc2f6d8}
stored: {}
