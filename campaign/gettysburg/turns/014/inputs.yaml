# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
format: 1
program: 1.1.0
turn: 14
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
    - Geary defend central position
    - Robinson defend central position
    - Wainwright I6-H6
    - Wainwright fire at G6
    - march Caldwell by Baltimore Turnpike
    - march Gibbon by Baltimore Turnpike
    - march Hays by Baltimore Turnpike
    - march Meade by Baltimore Turnpike
  confederate:
    received: {confederate.txt: '2026-12-30T00:45:22.451038+00:00'}
    late: false
    defaulted: []
    orders:
    - Anderson H5-H6 all out attack
    - Brown E3-G5
    - Brown fire at H6
    - Early defend central position
    - Heth defend central position
    - Johnson E3-H6 all out attack
    - Lee with Anderson
    - Pegram fire at H6
    - Pegram defend delay
    - Rodes H7-H6 all out attack
rulings: {}
replies: {}
scenario: {campaign: d801bcaed6fc616a, map: ca0d58ef3f86d13c, forces: 26c8c06aa5ccfb4f, rules: e3dd5cc0ccc2f6d8}
stored: {}
