# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
format: 1
program: 1.1.0
turn: 21
deadline: null
first: null
ruled_first: null
sides:
  union:
    received: {union.txt: '2026-12-30T00:45:22.451038+00:00'}
    late: false
    defaulted: []
    orders:
    - Birney G11-I10
    - Birney defend delay
    - Caldwell defend withdrawal
    - Calef I5-I6
    - Calef fire at H7
    - Crawford K4-L6
    - Doubleday defend central position
    - Geary defend central position
    - Gibbon defend withdrawal
    - Gregg K4-L6
    - Hays H12-H7 attack supported by artillery
    - Hazard fire at L11
    - Humphreys H6-H7 attack supported by artillery
    - McGilvery fire at H7
    - Meade with Hays
    - Schurz J7-I6
    - Steinwehr H10-H7 attack supported by artillery
    - Tyler fire at H7
    - Tyler defend central position
    - Wainwright I5-I6
    - Wainwright fire at H7
    - Wainwright defend central position
  confederate:
    received: {confederate.txt: '2026-12-30T00:45:22.451038+00:00'}
    late: false
    defaulted: []
    orders:
    - Alexander fire at I5
    - Anderson exit Baltimore Turnpike
    - Brown exit Baltimore Turnpike
    - Early G8-H7
    - Early defend central position
    - Heth I7-G7
    - Hood exit Baltimore Turnpike
    - Johnson I7-G7
    - Lee with Heth
    - McLaws H4-G7
    - Pegram fire at G7
    - Pender defend central position
    - Rodes exit Baltimore Turnpike
rulings: {}
replies: {}
scenario: {campaign: d801bcaed6fc616a, map: ca0d58ef3f86d13c, forces: 26c8c06aa5ccfb4f, rules: e3dd5cc0ccc2f6d8}
stored: {}
