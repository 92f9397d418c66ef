# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
format: 1
program: 1.0.0
turn: 21
deadline: null
first: null
ruled_first: null
sides:
  union:
    received: {union.txt: '2026-12-25T08:51:10.208895+00:00'}
    late: false
    defaulted: []
    orders:
    - Birney I7-G7 attack supported by artillery
    - Caldwell defend central position
    - Crawford L6-K7
    - Geary C7-A7
    - Hazard fire at G7
    - McGilvery fire at G7
    - Osborn I7-H6
    - Osborn fire at G7
    - Robinson I7-G7 attack supported by artillery
    - Schurz L11-K9
    - Steinwehr L11-K9
    - Tyler fire at G7
    - Tyler defend delay
    - Williams H6-G7 attack supported by artillery
  confederate:
    received: {confederate.txt: '2026-12-25T08:51:10.208895+00:00'}
    late: false
    defaulted: []
    orders:
    - Alexander E5-C6
    - Alexander fire at C7
    - Anderson defend central position
    - Brown E5-C6
    - Brown fire at C7
    - Early G6-H4
    - Hood D6-C7 cautious advance
    - Johnson defend central position
    - McLaws D6-C7 cautious advance
rulings: {}
replies: {}
scenario: {campaign: d801bcaed6fc616a, map: ca0d58ef3f86d13c, forces: 26c8c06aa5ccfb4f, rules: e3dd5cc0ccc2f6d8}
stored: {}
