# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
format: 1
program: 1.1.0
turn: 25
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
    - Caldwell L11-J8
    - Calef I6-H6
    - Calef fire at G7
    - Geary F7-G7 attack supported by artillery
    - Hays G3-H3 cautious advance
    - Hazard I7-H6
    - Hazard fire at G7
    - Humphreys G3-H3 cautious advance
    - Meade with Hays
    - Steinwehr G3-H3 cautious advance
    - Tompkins H10-H8
    - Tompkins fire at G7
    - Tyler I6-H6
    - Tyler fire at G7
    - Tyler defend central position
    - Wadsworth J10-I7
    - Wainwright I6-H6
    - Wainwright fire at G7
    - Wright L11-I7
  confederate:
    received: {confederate.txt: '2026-12-30T00:45:22.451038+00:00'}
    late: false
    defaulted: []
    orders:
    - Alexander H3-H5
    - Alexander fire at H6
    - Alexander defend central position
    - Early defend central position
    - Heth G5-H4
    - Johnson H4-H6 attack supported by artillery
    - Lee with Johnson
    - McLaws H4-H6 attack supported by artillery
rulings: {}
replies: {}
scenario: {campaign: d801bcaed6fc616a, map: ca0d58ef3f86d13c, forces: 26c8c06aa5ccfb4f, rules: e3dd5cc0ccc2f6d8}
stored: {}
