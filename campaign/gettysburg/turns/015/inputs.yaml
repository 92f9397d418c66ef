# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
format: 1
program: 1.1.0
turn: 15
deadline: null
first: null
ruled_first: null
sides:
  union:
    received: {union.txt: '2026-12-30T00:45:22.451038+00:00'}
    late: false
    defaulted: []
    orders:
    - Ayres L4-J3
    - Barnes L4-K4
    - Calef fire at H7
    - Doubleday H12-H7 cautious advance
    - Geary H8-H7 cautious advance
    - Humphreys E12-F9
    - Schurz K9-H7 cautious advance
    - Steinwehr defend counterattack
    - Wainwright fire at H7
    - Wainwright defend central position
    - Williams I7-H10
    - march Hays by Taneytown Road
  confederate:
    received: {confederate.txt: '2026-12-30T00:45:22.451038+00:00'}
    late: false
    defaulted: []
    orders:
    - Anderson defend central position
    - Brown G5-H5
    - Brown fire at I6
    - Early H7-I6 all out attack
    - Hood A1-E3
    - Johnson H6-I6 all out attack
    - Lee with Johnson
    - Pegram G6-H5
    - Pegram fire at I6
    - Pender defend central position
    - Rodes H6-I6 all out attack
rulings: {}
replies: {}
scenario: {campaign: d801bcaed6fc616a, map: ca0d58ef3f86d13c, forces: 26c8c06aa5ccfb4f, rules: e3dd5cc0ccc2f6d8}
stored: {}
