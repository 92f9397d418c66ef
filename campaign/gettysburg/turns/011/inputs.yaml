# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
format: 1
program: 1.1.0
turn: 11
deadline: null
first: null
ruled_first: null
sides:
  union:
    received: {union.txt: '2026-12-30T00:45:22.451038+00:00'}
    late: false
    defaulted: []
    orders:
    - Birney E12-F12
    - Calef K10-I7
    - Calef fire at H6
    - Calef defend withdrawal
    - Doubleday G11-H10
    - Geary L11-H6
    - Robinson H8-H6
    - Steinwehr defend withdrawal
    - Wadsworth K9-L11
    - Wainwright I10-H7
    - Wainwright fire at H6
    - Wainwright defend withdrawal
    - Williams L11-H6
  confederate:
    received: {confederate.txt: '2026-12-30T00:45:22.451038+00:00'}
    late: false
    defaulted: []
    orders:
    - Anderson A1-E3
    - Early G7-G8
    - Heth defend central position
    - Lee with Rodes
    - Pegram defend central position
    - Rodes G7-G8
rulings: {}
replies: {}
scenario: {campaign: d801bcaed6fc616a, map: ca0d58ef3f86d13c, forces: 26c8c06aa5ccfb4f, rules: e3dd5cc0ccc2f6d8}
stored: {}
