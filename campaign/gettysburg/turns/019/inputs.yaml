# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
format: 1
program: 1.0.0
turn: 19
deadline: null
first: null
ruled_first: null
sides:
  union:
    received: {union.txt: '2026-12-25T08:51:10.208895+00:00'}
    late: false
    defaulted: []
    orders:
    - Ayres K2-I3
    - Barnes K2-I3
    - Caldwell I7-H6
    - Geary E5-F7
    - Geary defend delay
    - Hays H7-H6
    - Hazard fire at H6
    - McGilvery H12-H10
    - Meade H12-H7
    - Osborn fire at H6
    - Osborn defend central position
    - Robinson H10-H7
    - Steinwehr defend central position
    - Tyler fire at H6
    - Tyler defend delay
    - Williams I6-H6
  confederate:
    received: {confederate.txt: '2026-12-25T08:51:10.208895+00:00'}
    late: false
    defaulted: []
    orders:
    - Alexander E3-E4
    - Alexander fire at E5
    - Alexander defend delay
    - Brown G3-F4
    - Brown fire at E5
    - Early defend central position
    - Hood F4-E5 cautious advance
    - McLaws F4-E5 cautious advance
    - Rodes defend central position
rulings: {}
replies: {}
scenario: {campaign: d801bcaed6fc616a, map: ca0d58ef3f86d13c, forces: 26c8c06aa5ccfb4f, rules: e3dd5cc0ccc2f6d8}
stored: {}
