# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
format: 1
program: 1.0.0
turn: 38
deadline: null
first: null
ruled_first: null
sides:
  union:
    received: {union.txt: '2026-12-25T08:51:10.208895+00:00'}
    late: false
    defaulted: []
    orders:
    - remove Ayres
    - Barnes G10-G11
    - Caldwell H10-H12
    - Hazard fire at G11
    - Howe G10-G11
    - Humphreys H12-G11
    - Osborn fire at G11
    - Osborn defend delay
    - Robertson fire at G11
    - Tompkins fire at G11
    - Tyler fire at G11
    - Wainwright fire at G11
    - Wright J8-L11
  confederate:
    received: {confederate.txt: '2026-12-25T08:51:10.208895+00:00'}
    late: false
    defaulted: []
    orders: [Hood H4-H6, Hood defend central position, Pickett defend central position, Rodes defend delay]
rulings: {}
replies: {}
scenario: {campaign: d801bcaed6fc616a, map: ca0d58ef3f86d13c, forces: 26c8c06aa5ccfb4f, rules: e3dd5cc0ccc2f6d8}
stored: {}
