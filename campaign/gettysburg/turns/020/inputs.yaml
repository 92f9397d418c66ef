# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
format: 1
program: 1.1.0
turn: 20
deadline: null
first: null
ruled_first: null
sides:
  union:
    received: {union.txt: '2026-12-30T00:45:22.451038+00:00'}
    late: false
    defaulted: []
    orders:
    - Ayres H5-G7 all out attack
    - Barnes F6-H6 attack supported by artillery
    - Calef I4-I5
    - Calef fire at H6
    - Crawford L4-K4
    - Crawford defend central position
    - Doubleday H5-H6 attack supported by artillery
    - Geary F6-G7 all out attack
    - Gibbon L10-L12
    - Gregg L4-K4
    - Hays G11-H12
    - Hays defend counterattack
    - Humphreys F6-H6 attack supported by artillery
    - McGilvery H11-H8
    - McGilvery fire at G7
    - Schurz I7-H8
    - Steinwehr F11-H10
    - Tyler H11-H8
    - Tyler fire at G7
    - Tyler defend central position
    - Wainwright I4-I5
    - Wainwright fire at H6
    - Wainwright defend delay
    - Williams H11-H12
  confederate:
    received: {confederate.txt: '2026-12-30T00:45:22.451038+00:00'}
    late: false
    defaulted: []
    orders:
    - Alexander fire at H5
    - Anderson exit Baltimore Turnpike
    - Brown exit Baltimore Turnpike
    - Early defend delay
    - Heth H7-I7 cautious advance
    - Hood exit Baltimore Turnpike
    - Johnson H7-I7 cautious advance
    - Lee with Heth
    - McLaws defend central position
    - Pegram fire at H5
    - Pegram defend central position
    - Pender defend counterattack
    - Rodes exit Baltimore Turnpike
rulings: {}
replies: {}
scenario: {campaign: d801bcaed6fc616a, map: ca0d58ef3f86d13c, forces: 26c8c06aa5ccfb4f, rules: e3dd5cc0ccc2f6d8}
stored: {}
