# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
format: 1
program: 1.0.0
turn: 31
deadline: null
first: null
ruled_first: null
sides:
  union:
    received: {union.txt: '2026-12-25T08:51:10.208895+00:00'}
    late: false
    defaulted: []
    orders:
    - Ayres F2-E3
    - Caldwell G8-G10
    - Crawford defend delay
    - Gibbon G8-I9
    - Hays L11-K10
    - Howe I7-K9
    - Humphreys F10-G11
    - Kilpatrick L2-I3
    - McGilvery H7-I9
    - McGilvery defend central position
    - Meade with Caldwell
    - Newton I7-L11
    - Osborn H7-I10
    - Robertson L2-I3
    - Robertson fire at H4
    - Robinson F10-E11
    - Steinwehr H10-J9
    - Tompkins H7-I10
    - Tyler defend delay
    - Williams G8-I9
    - Wright I7-K9
  confederate:
    received: {confederate.txt: '2026-12-25T08:51:10.208895+00:00'}
    late: false
    defaulted: []
    orders:
    - Alexander G7-F9
    - Alexander fire at F10
    - Alexander defend withdrawal
    - Brown fire at H7
    - Brown defend central position
    - Early H6-I6
    - Hood defend counterattack
    - Johnson defend central position
    - Lee with McLaws
    - McLaws G7-F10 cautious advance
    - Pickett H6-I6
    - Pickett defend central position
    - Rodes F8-F10 cautious advance
    - Stuart G5-F10 cautious advance
rulings: {}
replies: {}
scenario: {campaign: d801bcaed6fc616a, map: ca0d58ef3f86d13c, forces: 26c8c06aa5ccfb4f, rules: e3dd5cc0ccc2f6d8}
stored: {}
