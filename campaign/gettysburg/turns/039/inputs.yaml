# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
format: 1
program: 1.0.0
turn: 39
deadline: null
first: null
ruled_first: null
sides:
  union:
    received: {union.txt: '2026-12-25T08:51:10.208895+00:00'}
    late: false
    defaulted: []
    orders:
    - Geary E1-H4 cautious advance
    - Gibbon H6-H5 all out attack
    - Hays H6-I6
    - Hays defend central position
    - Hazard F10-G6
    - Hazard fire at H5
    - Howe G11-H12
    - Kilpatrick J6-H4 cautious advance
    - Meade with Tyler
    - Osborn F10-G6
    - Osborn fire at H5
    - Osborn defend delay
    - Robertson F10-G5
    - Robertson fire at H4
    - Robertson defend central position
    - Steinwehr defend counterattack
    - Tompkins H10-H6
    - Tompkins fire at H5
    - Tyler H10-H6
    - Tyler fire at H5
    - Wainwright H12-I12
    - Williams J6-H5 all out attack
    - Wright defend central position
  confederate:
    received: {confederate.txt: '2026-12-25T08:51:10.208895+00:00'}
    late: false
    defaulted: []
    orders:
    - Hood H5-F10 cautious advance
    - Lee with Rodes
    - Pickett J7-I7
    - Pickett defend central position
    - Rodes F12-F10 cautious advance
rulings: {}
replies: {}
scenario: {campaign: d801bcaed6fc616a, map: ca0d58ef3f86d13c, forces: 26c8c06aa5ccfb4f, rules: e3dd5cc0ccc2f6d8}
stored: {}
