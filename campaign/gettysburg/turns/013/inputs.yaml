# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
format: 1
program: 1.1.0
turn: 13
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
    - Doubleday H8-H12
    - Geary defend central position
    - Schurz J8-K9
    - Steinwehr H11-H12
    - Wainwright I6-H6
    - Wainwright fire at G6
    - Williams defend central position
  confederate:
    received: {confederate.txt: '2026-12-30T00:45:22.451038+00:00'}
    late: false
    defaulted: []
    orders:
    - Anderson H5-H6 all out attack
    - Brown A1-E3
    - Early H7-H6 all out attack
    - Heth defend central position
    - Johnson A1-E3
    - Lee with Rodes
    - Pegram fire at H6
    - Pegram defend withdrawal
    - Rodes H7-H6 all out attack
rulings: {}
replies: {}
scenario: {campaign: d801bcaed6fc616a, map: ca0d58ef3f86d13c, forces: 26c8c06aa5ccfb4f, rules: e3dd5cc0ccc2f6d8}
stored: {}
