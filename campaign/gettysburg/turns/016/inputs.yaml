# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
format: 1
program: 1.1.0
turn: 16
deadline: null
first: null
ruled_first: null
sides:
  union:
    received: {union.txt: '2026-12-30T00:45:22.451038+00:00'}
    late: false
    defaulted: []
    orders:
    - Ayres J3-H5 attack supported by artillery
    - Barnes K4-H5 attack supported by artillery
    - Calef J5-I5
    - Calef fire at H5
    - Doubleday H8-F8
    - Geary H8-H9
    - Humphreys F9-H5 attack supported by artillery
    - Schurz I7-H9
    - Wainwright J5-I5
    - Wainwright fire at H5
    - Wainwright defend central position
    - Williams H10-H9
  confederate:
    received: {confederate.txt: '2026-12-30T00:45:22.451038+00:00'}
    late: false
    defaulted: []
    orders:
    - Brown H5-H6
    - Brown fire at I7
    - Early H7-I7 all out attack
    - Hood E3-G6
    - Hood defend delay
    - Johnson I6-I7 all out attack
    - Lee with Rodes
    - McLaws A1-E3
    - Pegram H5-H6
    - Pegram fire at I7
    - Pender defend central position
    - Rodes I6-I7 all out attack
rulings: {}
replies: {}
scenario: {campaign: d801bcaed6fc616a, map: ca0d58ef3f86d13c, forces: 26c8c06aa5ccfb4f, rules: e3dd5cc0ccc2f6d8}
stored: {}
