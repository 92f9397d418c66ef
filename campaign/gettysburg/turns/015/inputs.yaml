# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
format: 1
program: 1.0.0
turn: 15
deadline: null
first: null
ruled_first: null
sides:
  union:
    received: {union.txt: '2026-12-25T08:51:10.208895+00:00'}
    late: false
    defaulted: []
    orders:
    - Ayres L4-H4
    - Barlow H7-H9
    - Barlow defend delay
    - Barnes L4-K4
    - Barnes defend delay
    - Birney I9-J8 all out attack
    - Caldwell H12-J12
    - Gibbon H12-G11
    - Humphreys E12-F12
    - Osborn H10-I9
    - Osborn fire at J8
    - Robinson G11-F10
    - Schurz H7-J8 all out attack
    - Williams F7-H4
  confederate:
    received: {confederate.txt: '2026-12-25T08:51:10.208895+00:00'}
    late: false
    defaulted: []
    orders:
    - Anderson H6-G7 cautious advance
    - Brown G5-G6
    - Brown fire at G7
    - Brown defend central position
    - Early defend central position
    - Heth exit Baltimore Turnpike
    - Hood A1-E3
    - Johnson H6-G7 cautious advance
    - Rodes defend central position
rulings: {}
replies: {}
scenario: {campaign: d801bcaed6fc616a, map: ca0d58ef3f86d13c, forces: 26c8c06aa5ccfb4f, rules: e3dd5cc0ccc2f6d8}
stored: {}
