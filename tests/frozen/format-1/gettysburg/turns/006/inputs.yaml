# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
format: 1
program: 1.0.0
turn: 6
deadline: null
first: null
ruled_first: null
sides:
  union:
    received: {union.txt: '2026-12-25T08:50:57.311319+00:00'}
    late: false
    defaulted: []
    orders:
    - Barlow E12-F8
    - Barlow defend delay
    - Buford I6-J6
    - Militia defend withdrawal
    - Schurz H12-G11
    - Wainwright F9-H9
  confederate:
    received: {confederate.txt: '2026-12-25T08:50:57.311319+00:00'}
    late: false
    defaulted: []
    orders: [Lee H5-H4, Pegram G4-H5, Pegram fire at I6, Pegram defend withdrawal, Pender H5-I6, Rodes H1-H4]
rulings: {}
replies: {}
scenario: {campaign: d801bcaed6fc616a, map: ca0d58ef3f86d13c, forces: 26c8c06aa5ccfb4f, rules: e3dd5cc0ccc2f6d8}
stored: {}
