# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
format: 1
program: 1.1.0
turn: 28
deadline: null
first: null
ruled_first: null
sides:
  union:
    received: {union.txt: '2026-12-30T00:45:22.451038+00:00'}
    late: false
    defaulted: []
    orders:
    - Ayres G7-H6
    - Calef fire at H5
    - Geary F7-G7
    - Hays H4-H5 all out attack
    - Hazard fire at G6
    - Howe defend central position
    - Schurz defend central position
    - Steinwehr defend central position
    - Tompkins fire at H5
    - Tompkins defend central position
    - Tyler fire at H5
    - Wadsworth I9-J8
    - Wainwright fire at H5
    - Wright defend central position
  confederate:
    received: {confederate.txt: '2026-12-30T00:45:22.451038+00:00'}
    late: false
    defaulted: []
    orders:
    - Alexander fire at G7
    - Alexander defend delay
    - Early F8-G7
    - Johnson G6-G7
    - Lee with Early
    - McLaws G6-G7
    - Pender defend withdrawal
rulings: {}
replies: {}
scenario: {campaign: d801bcaed6fc616a, map: ca0d58ef3f86d13c, forces: 26c8c06aa5ccfb4f, rules: e3dd5cc0ccc2f6d8}
stored: {}
