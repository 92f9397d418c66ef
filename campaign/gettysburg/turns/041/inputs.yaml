# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
format: 1
program: 1.1.0
turn: 41
deadline: null
first: null
ruled_first: null
sides:
  union:
    received: {union.txt: '2026-12-30T00:45:22.451038+00:00'}
    late: false
    defaulted: []
    orders:
    - remove Caldwell
    - Calef H5-H9
    - Calef fire at I10
    - Gibbon defend withdrawal
    - Gregg defend withdrawal
    - Hazard H7-H9
    - Hazard fire at I10
    - Howe H7-H6
    - Humphreys J1-K1 cautious advance
    - Kilpatrick H6-I10 all out attack
    - Meade with Tyler
    - Osborn H5-H9
    - Osborn fire at I10
    - Robertson defend central position
    - Schurz J8-I10 all out attack
    - Steinwehr J1-K1 cautious advance
    - Tompkins H4-H9
    - Tompkins fire at I10
    - Tyler H5-H9
    - Tyler fire at I10
    - Tyler defend delay
    - Wadsworth defend withdrawal
    - Wainwright fire at I6
    - Wright J8-I10 all out attack
  confederate:
    received: {confederate.txt: '2026-12-30T00:45:22.451038+00:00'}
    late: false
    defaulted: []
    orders:
    - Alexander D5-E3
    - Early defend delay
    - Johnson defend withdrawal
    - Lee with Pickett
    - McLaws I10-H10
    - McLaws defend delay
    - Pickett K11-J11 all out attack
    - Stuart K11-J11 all out attack
rulings: {}
replies: {}
scenario: {campaign: d801bcaed6fc616a, map: ca0d58ef3f86d13c, forces: 26c8c06aa5ccfb4f, rules: e3dd5cc0ccc2f6d8}
stored: {}
