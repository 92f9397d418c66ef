# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
format: 1
program: 1.1.0
turn: 18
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
    - Caldwell defend counterattack
    - Calef fire at I5
    - Doubleday H5-H6 all out attack
    - Geary defend central position
    - Gibbon defend withdrawal
    - Hays H12-G11
    - Meade J8-H12
    - Schurz H9-H6 all out attack
    - Steinwehr H12-G12
    - Wainwright fire at I5
    - Wainwright defend central position
    - Williams H9-I10
    - march Tyler by Taneytown Road
  confederate:
    received: {confederate.txt: '2026-12-30T00:45:22.451038+00:00'}
    late: false
    defaulted: []
    orders:
    - Alexander E3-H4
    - Alexander fire at H5
    - Anderson defend central position
    - Brown I6-H6
    - Brown fire at G7
    - Early I7-G7
    - Heth F8-G7
    - Hood I5-J8 all out attack
    - Johnson I7-G7
    - Lee with Early
    - McLaws defend central position
    - Pegram I6-H6
    - Pegram fire at G7
    - Rodes I7-J8 all out attack
rulings: {}
replies: {}
scenario: {campaign: d801bcaed6fc616a, map: ca0d58ef3f86d13c, forces: 26c8c06aa5ccfb4f, rules: e3dd5cc0ccc2f6d8}
stored: {}
