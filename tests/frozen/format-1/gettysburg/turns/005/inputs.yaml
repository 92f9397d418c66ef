# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
format: 1
program: 1.0.0
turn: 5
deadline: null
first: null
ruled_first: null
sides:
  union:
    received: {union.txt: '2026-12-25T08:50:57.311319+00:00'}
    late: false
    defaulted: []
    orders:
    - Buford defend delay
    - Calef I5-J6
    - Doubleday F12-G11
    - Militia defend withdrawal
    - Robinson G10-H12
    - Wadsworth I5-J6
    - Wainwright E12-F9
  confederate:
    received: {confederate.txt: '2026-12-25T08:50:57.311319+00:00'}
    late: false
    defaulted: []
    orders:
    - Heth defend central position
    - Lee with Pender
    - Pegram D2-G4
    - Pegram fire at H5
    - Pender D2-H5 cautious advance
rulings: {}
replies: {}
scenario: {campaign: d801bcaed6fc616a, map: ca0d58ef3f86d13c, forces: 26c8c06aa5ccfb4f, rules: e3dd5cc0ccc2f6d8}
stored: {}
