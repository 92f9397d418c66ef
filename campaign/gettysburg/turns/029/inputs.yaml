# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
format: 1
program: 1.1.0
turn: 29
deadline: null
first: null
ruled_first: null
sides:
  union:
    received: {union.txt: '2026-12-30T00:45:22.451038+00:00'}
    late: false
    defaulted: []
    orders:
    - Calef fire at G6
    - Calef defend withdrawal
    - Geary defend withdrawal
    - Hays H5-H6
    - Hazard fire at G6
    - Howe defend central position
    - Tompkins G5-J3
    - Tyler I5-H4
    - Tyler fire at G3
    - Wadsworth J8-K9
    - Wainwright I5-J6
    - Wainwright fire at I6
    - Wright defend central position
  confederate:
    received: {confederate.txt: '2026-12-30T00:45:22.451038+00:00'}
    late: false
    defaulted: []
    orders:
    - Alexander fire at F7
    - Alexander defend withdrawal
    - Early F8-F7 all out attack
    - Johnson G6-F7 all out attack
    - Lee with Early
    - McLaws G6-F7 all out attack
    - Pender defend central position
    - Pickett A1-E3
    - Stuart defend central position
rulings: {}
replies: {}
scenario: {campaign: d801bcaed6fc616a, map: ca0d58ef3f86d13c, forces: 26c8c06aa5ccfb4f, rules: e3dd5cc0ccc2f6d8}
stored: {}
