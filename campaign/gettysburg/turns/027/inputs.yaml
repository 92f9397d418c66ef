# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
format: 1
program: 1.0.0
turn: 27
deadline: null
first: null
ruled_first: null
sides:
  union:
    received: {union.txt: '2026-12-25T08:51:10.208895+00:00'}
    late: false
    defaulted: []
    orders:
    - Birney J8-L11
    - Gibbon G11-F8 cautious advance
    - Hays I7-K9
    - Hazard H7-G8
    - Hazard fire at F8
    - Howe J8-L11
    - Humphreys G11-F8 cautious advance
    - McGilvery H7-G8
    - McGilvery fire at F8
    - McGilvery defend central position
    - Meade with McGilvery
    - Osborn I7-G8
    - Osborn fire at F8
    - Schurz G11-F8 cautious advance
    - Steinwehr I7-H10
    - Steinwehr defend withdrawal
    - Tompkins H7-G8
    - Tompkins fire at F8
    - Tyler F6-F7
    - Tyler fire at F8
    - Tyler defend withdrawal
    - Williams defend central position
  confederate:
    received: {confederate.txt: '2026-12-25T08:51:10.208895+00:00'}
    late: false
    defaulted: []
    orders:
    - Alexander H5-G6
    - Alexander fire at G7
    - Anderson F8-G11
    - Beckham H1-G6
    - Beckham fire at G7
    - Brown H5-G6
    - Brown fire at G7
    - Brown defend central position
    - Early H5-H6
    - Hood defend central position
    - Johnson H6-G7 all out attack
    - Lee with Johnson
    - McLaws H6-G7 all out attack
    - Rodes defend central position
    - Stuart H1-G7 all out attack
rulings: {}
replies: {}
scenario: {campaign: d801bcaed6fc616a, map: ca0d58ef3f86d13c, forces: 26c8c06aa5ccfb4f, rules: e3dd5cc0ccc2f6d8}
stored: {}
