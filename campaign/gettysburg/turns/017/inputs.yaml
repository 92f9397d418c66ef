# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
format: 1
program: 1.1.0
turn: 17
deadline: null
first: null
ruled_first: null
sides:
  union:
    received: {union.txt: '2026-12-30T00:45:22.451038+00:00'}
    late: false
    defaulted: []
    orders:
    - Ayres H5-H6 all out attack
    - Barnes H5-G7
    - Calef fire at H6
    - Doubleday F8-H6 all out attack
    - Geary H9-G7
    - Gibbon L11-H6 all out attack
    - Humphreys H5-G7
    - Meade with Gibbon
    - Wainwright fire at H6
    - Wainwright defend withdrawal
    - march Hazard by Baltimore Turnpike
    - march Tyler by Baltimore Turnpike
  confederate:
    received: {confederate.txt: '2026-12-30T00:45:22.451038+00:00'}
    late: false
    defaulted: []
    orders:
    - Alexander A1-E3
    - Brown fire at I5
    - Brown defend central position
    - Early I7-I5 all out attack
    - Heth defend delay
    - Hood I6-I5 all out attack
    - Johnson exit Baltimore Turnpike
    - Lee with Rodes
    - McLaws E3-H4
    - McLaws defend central position
    - Pegram fire at I5
    - Rodes I7-I5 all out attack
rulings: {}
replies: {}
scenario: {campaign: d801bcaed6fc616a, map: ca0d58ef3f86d13c, forces: 26c8c06aa5ccfb4f, rules: e3dd5cc0ccc2f6d8}
stored: {}
