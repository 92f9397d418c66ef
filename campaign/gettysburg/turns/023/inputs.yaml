# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
format: 1
program: 1.1.0
turn: 23
deadline: null
first: null
ruled_first: null
sides:
  union:
    received: {union.txt: '2026-12-30T00:45:22.451038+00:00'}
    late: false
    defaulted: []
    orders:
    - Calef fire at J6
    - Geary defend central position
    - Gregg K6-J6 all out attack
    - Hazard K10-I7
    - Hazard fire at J6
    - Hazard defend delay
    - Schurz I7-J6 all out attack
    - Tyler fire at J6
    - Tyler defend central position
    - Wadsworth K10-J10
    - Wainwright fire at J6
    - march Newton by Taneytown Road
    - march Tompkins by Taneytown Road
  confederate:
    received: {confederate.txt: '2026-12-30T00:45:22.451038+00:00'}
    late: false
    defaulted: []
    orders:
    - Alexander fire at H4
    - Alexander defend delay
    - Early G8-G7
    - Heth defend central position
    - Johnson H6-G7
    - Lee with Johnson
    - McLaws H6-G7
    - Pender defend central position
rulings: {}
replies: {}
scenario: {campaign: d801bcaed6fc616a, map: ca0d58ef3f86d13c, forces: 26c8c06aa5ccfb4f, rules: e3dd5cc0ccc2f6d8}
stored: {}
