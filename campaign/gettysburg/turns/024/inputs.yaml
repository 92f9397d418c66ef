# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
format: 1
program: 1.1.0
turn: 24
deadline: null
first: null
ruled_first: null
sides:
  union:
    received: {union.txt: '2026-12-30T00:45:22.451038+00:00'}
    late: false
    defaulted: []
    orders:
    - Calef fire at H6
    - Geary defend withdrawal
    - Gibbon K10-L11
    - Hays H4-H6 all out attack
    - Hazard fire at H6
    - Hazard defend withdrawal
    - Howe L11-H6 all out attack
    - Humphreys H4-H6 all out attack
    - Meade with Humphreys
    - Newton H12-G11
    - Tompkins H12-H10
    - Tyler fire at H6
    - Tyler defend central position
    - Wainwright fire at H6
  confederate:
    received: {confederate.txt: '2026-12-30T00:45:22.451038+00:00'}
    late: false
    defaulted: []
    orders:
    - Alexander fire at H4
    - Alexander defend delay
    - Heth defend central position
    - Johnson G7-H4
    - Lee with McLaws
    - McLaws G7-H4
    - Pender J5-H4
rulings: {}
replies: {}
scenario: {campaign: d801bcaed6fc616a, map: ca0d58ef3f86d13c, forces: 26c8c06aa5ccfb4f, rules: e3dd5cc0ccc2f6d8}
stored: {}
