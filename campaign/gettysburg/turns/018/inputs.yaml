# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
format: 1
program: 1.0.0
turn: 18
deadline: null
first: null
ruled_first: null
sides:
  union:
    received: {union.txt: '2026-12-25T08:51:10.208895+00:00'}
    late: false
    defaulted: []
    orders:
    - Ayres I3-K2
    - Barlow K9-L11
    - Barnes I3-K2
    - Caldwell L11-H6 attack supported by artillery
    - Geary F4-E5
    - Geary defend delay
    - Hays H7-H6 attack supported by artillery
    - Hazard fire at H6
    - Osborn fire at H6
    - Osborn defend central position
    - Robinson G12-H10
    - Tyler H10-H7
    - Tyler fire at H6
    - Tyler defend central position
    - Williams I6-H6 attack supported by artillery
  confederate:
    received: {confederate.txt: '2026-12-25T08:51:10.208895+00:00'}
    late: false
    defaulted: []
    orders:
    - Alexander fire at F4
    - Alexander defend delay
    - Brown H5-G3
    - Brown fire at F4
    - Early defend central position
    - Hood H4-F4 cautious advance
    - McLaws H4-F4 cautious advance
    - Rodes defend central position
rulings: {}
replies: {}
scenario: {campaign: d801bcaed6fc616a, map: ca0d58ef3f86d13c, forces: 26c8c06aa5ccfb4f, rules: e3dd5cc0ccc2f6d8}
stored: {}
