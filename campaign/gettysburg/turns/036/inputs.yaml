# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
format: 1
program: 1.0.0
turn: 36
deadline: null
first: null
ruled_first: null
sides:
  union:
    received: {union.txt: '2026-12-25T08:51:10.208895+00:00'}
    late: false
    defaulted: []
    orders:
    - Ayres I6-H9
    - Barlow defend withdrawal
    - Barnes G7-H9
    - Crawford J6-H7
    - Geary F2-E1
    - Hays H7-H11 attack supported by artillery
    - Hazard fire at H4
    - Howe H6-H11 attack supported by artillery
    - Humphreys I12-H11 attack supported by artillery
    - Kilpatrick I3-H4 all out attack
    - McGilvery fire at H4
    - Meade with Tyler
    - Newton I6-H4 all out attack
    - Osborn fire at H4
    - Robertson fire at H4
    - Robertson defend withdrawal
    - Robinson F10-H9
    - Tompkins H7-H5
    - Tompkins fire at H4
    - Tyler H7-H5
    - Tyler fire at H4
    - Wainwright fire at H11
    - Wainwright defend withdrawal
    - Wright I6-H4 all out attack
  confederate:
    received: {confederate.txt: '2026-12-25T08:51:10.208895+00:00'}
    late: false
    defaulted: []
    orders:
    - Alexander exit Taneytown Road
    - Brown exit Taneytown Road
    - Hood defend central position
    - Lee with Rodes
    - McLaws H12-H10
    - Pickett defend central position
    - Rodes H12-G11
    - Rodes defend delay
    - Stuart exit Taneytown Road
rulings: {}
replies: {}
scenario: {campaign: d801bcaed6fc616a, map: ca0d58ef3f86d13c, forces: 26c8c06aa5ccfb4f, rules: e3dd5cc0ccc2f6d8}
stored: {}
