# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
format: 1
program: 1.1.0
turn: 22
deadline: null
first: null
ruled_first: null
sides:
  union:
    received: {union.txt: '2026-12-30T00:45:22.451038+00:00'}
    late: false
    defaulted: []
    orders:
    - remove Barnes
    - remove Birney
    - Caldwell L12-L11
    - Caldwell defend withdrawal
    - Calef fire at J6
    - remove Crawford
    - Doubleday defend central position
    - Geary defend central position
    - Gibbon L10-K10
    - Gregg L6-J6 cautious advance
    - Hays H7-H4 cautious advance
    - Hazard L12-K10
    - Humphreys H7-H4 cautious advance
    - remove McGilvery
    - Meade with Humphreys
    - Schurz I6-J6 cautious advance
    - Steinwehr H7-H4 cautious advance
    - Tyler H8-I6
    - Tyler fire at J6
    - Tyler defend central position
    - Wadsworth L12-K10
    - Wainwright fire at J6
    - Williams H12-G11
  confederate:
    received: {confederate.txt: '2026-12-30T00:45:22.451038+00:00'}
    late: false
    defaulted: []
    orders:
    - Alexander defend delay
    - Early defend delay
    - Heth I7-H6 all out attack
    - Johnson I7-H6 all out attack
    - Lee with Johnson
    - McLaws G6-H6 all out attack
    - Pegram exit Baltimore Turnpike
rulings: {}
replies: {}
scenario: {campaign: d801bcaed6fc616a, map: ca0d58ef3f86d13c, forces: 26c8c06aa5ccfb4f, rules: e3dd5cc0ccc2f6d8}
stored: {}
