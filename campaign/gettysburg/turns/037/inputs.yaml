# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
format: 1
program: 1.0.0
turn: 37
deadline: null
first: null
ruled_first: null
sides:
  union:
    received: {union.txt: '2026-12-25T08:51:10.208895+00:00'}
    late: false
    defaulted: []
    orders:
    - Ayres H9-G11 attack supported by artillery
    - Barnes H9-G11 attack supported by artillery
    - Caldwell I12-H10
    - remove Crawford
    - Hays H10-H6
    - Hazard H5-F10
    - Hazard fire at G11
    - Howe H10-G11 attack supported by artillery
    - Humphreys H11-H12
    - Kilpatrick I3-J6
    - remove McGilvery
    - Meade with Tyler
    - remove Newton
    - Osborn H5-F10
    - Osborn fire at G11
    - Osborn defend central position
    - Robertson I5-F10
    - Robertson fire at G11
    - Robinson H9-H12
    - Steinwehr defend central position
    - Tompkins H7-H10
    - Tompkins fire at G11
    - Tyler H6-H10
    - Tyler fire at G11
    - Tyler defend central position
    - Wainwright I12-H12
    - Wainwright fire at G11
    - Wainwright defend central position
    - Wright I5-J8
  confederate:
    received: {confederate.txt: '2026-12-25T08:51:10.208895+00:00'}
    late: false
    defaulted: []
    orders:
    - Hood defend central position
    - McLaws exit Taneytown Road
    - Pickett defend withdrawal
    - Rodes defend central position
rulings: {}
replies: {}
scenario: {campaign: d801bcaed6fc616a, map: ca0d58ef3f86d13c, forces: 26c8c06aa5ccfb4f, rules: e3dd5cc0ccc2f6d8}
stored: {}
