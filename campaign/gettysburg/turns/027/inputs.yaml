# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
format: 1
program: 1.1.0
turn: 27
deadline: null
first: null
ruled_first: null
sides:
  union:
    received: {union.txt: '2026-12-30T00:45:22.451038+00:00'}
    late: false
    defaulted: []
    orders:
    - Ayres F7-G7
    - Calef H6-G5
    - Calef fire at H4
    - Geary F7-G7
    - Hays H3-H4 attack supported by artillery
    - Hazard fire at H5
    - Humphreys H3-H4 attack supported by artillery
    - Meade with Hays
    - Schurz defend central position
    - Steinwehr H3-H4 attack supported by artillery
    - Tompkins H8-G5
    - Tompkins fire at H4
    - Tompkins defend central position
    - Tyler I6-I5
    - Tyler fire at H4
    - Tyler defend central position
    - Wadsworth J8-I9
    - Wainwright I6-I5
    - Wainwright fire at H4
    - Wright G7-H6
  confederate:
    received: {confederate.txt: '2026-12-30T00:45:22.451038+00:00'}
    late: false
    defaulted: []
    orders:
    - Alexander I3-G6
    - Alexander fire at G7
    - Alexander defend central position
    - Beckham defend withdrawal
    - Early F8-G7
    - Johnson H4-G7
    - Lee with Johnson
    - McLaws H5-G7
    - Stuart H1-G3
rulings: {}
replies: {}
scenario: {campaign: d801bcaed6fc616a, map: ca0d58ef3f86d13c, forces: 26c8c06aa5ccfb4f, rules: e3dd5cc0ccc2f6d8}
stored: {}
