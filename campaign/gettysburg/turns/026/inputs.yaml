# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
format: 1
program: 1.1.0
turn: 26
deadline: null
first: null
ruled_first: null
sides:
  union:
    received: {union.txt: '2026-12-30T00:45:22.451038+00:00'}
    late: false
    defaulted: []
    orders:
    - Ayres defend withdrawal
    - Caldwell J8-G7 cautious advance
    - Calef fire at G7
    - Hays H3-H4 cautious advance
    - Hazard fire at H5
    - Humphreys H3-H4 cautious advance
    - Meade with Hays
    - Schurz defend central position
    - Steinwehr H3-H4 cautious advance
    - Tompkins fire at G7
    - Tompkins defend central position
    - Tyler I6-H6
    - Tyler fire at G7
    - Wadsworth I7-J8
    - Wainwright I6-H6
    - Wainwright fire at G7
    - Wright I7-G7 cautious advance
  confederate:
    received: {confederate.txt: '2026-12-30T00:45:22.451038+00:00'}
    late: false
    defaulted: []
    orders:
    - Alexander fire at H3
    - Alexander defend withdrawal
    - Early defend central position
    - Johnson H5-H4
    - Lee with Johnson
    - McLaws H5-H4
rulings: {}
replies: {}
scenario: {campaign: d801bcaed6fc616a, map: ca0d58ef3f86d13c, forces: 26c8c06aa5ccfb4f, rules: e3dd5cc0ccc2f6d8}
stored: {}
