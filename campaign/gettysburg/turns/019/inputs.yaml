# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
format: 1
program: 1.1.0
turn: 19
deadline: null
first: null
ruled_first: null
sides:
  union:
    received: {union.txt: '2026-12-30T00:45:22.451038+00:00'}
    late: false
    defaulted: []
    orders:
    - Caldwell defend counterattack
    - Calef fire at H4
    - Doubleday defend central position
    - Gibbon defend withdrawal
    - Humphreys defend central position
    - McGilvery H12-H11
    - Schurz defend withdrawal
    - Steinwehr G12-F11
    - Tyler H12-H11
    - Wainwright fire at H4
    - Wainwright defend delay
    - Williams I10-H11
  confederate:
    received: {confederate.txt: '2026-12-30T00:45:22.451038+00:00'}
    late: false
    defaulted: []
    orders:
    - Alexander fire at H5
    - Anderson H6-K9 cautious advance
    - Brown H6-J8
    - Brown fire at K9
    - Brown defend central position
    - Early defend central position
    - Heth G7-H7 cautious advance
    - Hood J8-K9 cautious advance
    - Johnson G7-H7 cautious advance
    - Lee with Heth
    - McLaws defend central position
    - Pegram fire at H5
    - Pegram defend central position
    - Rodes J8-K9 cautious advance
rulings: {}
replies: {}
scenario: {campaign: d801bcaed6fc616a, map: ca0d58ef3f86d13c, forces: 26c8c06aa5ccfb4f, rules: e3dd5cc0ccc2f6d8}
stored: {}
