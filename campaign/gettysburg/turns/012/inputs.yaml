# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
format: 1
program: 1.1.0
turn: 12
deadline: null
first: null
ruled_first: null
sides:
  union:
    received: {union.txt: '2026-12-30T00:45:22.451038+00:00'}
    late: false
    defaulted: []
    orders:
    - Birney F12-G11
    - Calef I7-H6
    - Calef fire at G7
    - Doubleday H10-G7 cautious advance
    - Geary H6-G7 cautious advance
    - Schurz L11-J8
    - Schurz defend delay
    - Steinwehr G9-H11
    - Wainwright fire at G7
    - Wainwright defend withdrawal
    - Williams defend central position
  confederate:
    received: {confederate.txt: '2026-12-30T00:45:22.451038+00:00'}
    late: false
    defaulted: []
    orders:
    - Anderson E3-H5
    - Early G8-H7 attack supported by artillery
    - Heth defend central position
    - Lee with Rodes
    - Pegram G5-G6
    - Pegram fire at H7
    - Pegram defend withdrawal
    - Rodes G8-H7 attack supported by artillery
rulings: {}
replies: {}
scenario: {campaign: d801bcaed6fc616a, map: ca0d58ef3f86d13c, forces: 26c8c06aa5ccfb4f, rules: e3dd5cc0ccc2f6d8}
stored: {}
