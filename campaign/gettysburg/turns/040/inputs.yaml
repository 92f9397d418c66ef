# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
format: 1
program: 1.1.0
turn: 40
deadline: null
first: null
ruled_first: null
sides:
  union:
    received: {union.txt: '2026-12-30T00:45:22.451038+00:00'}
    late: false
    defaulted: []
    orders:
    - Caldwell defend delay
    - Calef I3-H5
    - Calef fire at H6
    - Gibbon defend withdrawal
    - Gregg defend withdrawal
    - Hays H11-H6 attack supported by artillery
    - Hazard H10-H7
    - Hazard fire at H6
    - Hazard defend delay
    - Howe G7-H7
    - Humphreys J2-J1 all out attack
    - Kilpatrick J2-H6 attack supported by artillery
    - Meade with Tyler
    - Newton H11-H6 attack supported by artillery
    - Osborn I3-H5
    - Osborn fire at H6
    - Schurz J6-J8
    - Steinwehr H4-J1 all out attack
    - Tompkins I3-H5
    - Tompkins fire at H6
    - Tyler H4-H5
    - Tyler fire at H6
    - Tyler defend central position
    - Williams defend central position
    - Wright G7-J8
  confederate:
    received: {confederate.txt: '2026-12-30T00:45:22.451038+00:00'}
    late: false
    defaulted: []
    orders:
    - Beckham exit Baltimore Turnpike
    - Early defend central position
    - Johnson defend withdrawal
    - Lee with Pickett
    - McLaws defend withdrawal
    - Pickett L11-K11 all out attack
    - Stuart L11-K11 all out attack
rulings: {}
replies: {}
scenario: {campaign: d801bcaed6fc616a, map: ca0d58ef3f86d13c, forces: 26c8c06aa5ccfb4f, rules: e3dd5cc0ccc2f6d8}
stored: {}
