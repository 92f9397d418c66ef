# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
format: 1
program: 1.0.0
turn: 41
deadline: null
first: null
ruled_first: null
sides:
  union:
    received: {union.txt: '2026-12-25T08:51:10.208895+00:00'}
    late: false
    defaulted: []
    orders:
    - Barnes G11-F10 cautious advance
    - Birney H6-K10 all out attack
    - Geary F2-H6
    - Gibbon H4-K9
    - Hazard fire at F10
    - Howe H12-H7
    - Kilpatrick H4-K10 all out attack
    - Meade with Tyler
    - Osborn fire at F10
    - Osborn defend delay
    - Robertson H5-E9
    - Robertson fire at F10
    - Robertson defend central position
    - Tompkins H5-K9
    - Tompkins fire at K10
    - Tyler H5-K9
    - Tyler fire at K10
    - Wainwright I12-G11
    - Wainwright fire at F10
    - Williams defend delay
    - Wright L11-K10 all out attack
  confederate:
    received: {confederate.txt: '2026-12-25T08:51:10.208895+00:00'}
    late: false
    defaulted: []
    orders: [Hood defend central position, Johnson H3-F2, Pickett K10-J8, Pickett defend delay, Rodes F9-H8]
rulings: {}
replies: {}
scenario: {campaign: d801bcaed6fc616a, map: ca0d58ef3f86d13c, forces: 26c8c06aa5ccfb4f, rules: e3dd5cc0ccc2f6d8}
stored: {}
