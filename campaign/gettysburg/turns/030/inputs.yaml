# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
format: 1
program: 1.1.0
turn: 30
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
    - Calef fire at G6
    - Calef defend withdrawal
    - Hays defend central position
    - Hazard fire at G6
    - Howe H6-G6 all out attack
    - Humphreys H4-G6 all out attack
    - Meade with Tyler
    - Steinwehr defend delay
    - Tompkins J3-H5
    - Tompkins fire at G6
    - Tyler H4-H5
    - Tyler fire at G6
    - Tyler defend delay
    - Wainwright fire at I6
    - Wright defend central position
  confederate:
    received: {confederate.txt: '2026-12-30T00:45:22.451038+00:00'}
    late: false
    defaulted: []
    orders:
    - Alexander G6-H5
    - Alexander fire at H4
    - Alexander defend withdrawal
    - Beckham H1-H3
    - Beckham fire at H4
    - Beckham defend withdrawal
    - Early F7-G5 all out attack
    - Heth defend withdrawal
    - Johnson F7-G5 all out attack
    - Lee with McLaws
    - McLaws F7-H4
    - Pender I6-G5 all out attack
    - Pickett E3-H4
    - Stuart G3-H4
rulings: {}
replies: {}
scenario: {campaign: d801bcaed6fc616a, map: ca0d58ef3f86d13c, forces: 26c8c06aa5ccfb4f, rules: e3dd5cc0ccc2f6d8}
stored: {}
