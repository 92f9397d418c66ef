# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
format: 1
program: 1.0.0
turn: 4
deadline: null
first: null
ruled_first: null
sides:
  union:
    received: {union.txt: '2026-12-25T08:50:57.311319+00:00'}
    late: false
    defaulted: []
    orders:
    - Calef F8-I5
    - Calef fire at H6
    - Doubleday E12-F12
    - Militia defend delay
    - Robinson E12-G10
    - Wadsworth F8-I5
    - Wadsworth defend central position
  confederate:
    received: {confederate.txt: '2026-12-25T08:50:57.311319+00:00'}
    late: false
    defaulted: []
    orders: [Heth defend central position, Lee with Pender, Pegram B1-D2, Pender A1-D2, Pender defend delay]
rulings: {}
replies: {}
scenario: {campaign: d801bcaed6fc616a, map: ca0d58ef3f86d13c, forces: 26c8c06aa5ccfb4f, rules: e3dd5cc0ccc2f6d8}
stored: {}
