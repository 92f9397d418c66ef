# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
format: 1
program: 1.1.0
turn: 0
scenario: {campaign: d801bcaed6fc616a, map: ca0d58ef3f86d13c, forces: 26c8c06aa5ccfb4f, rules: e3dd5cc0ccc2f6d8}
stored:
  campaign:
    format: 1
    title: Gettysburg, 1 to 3 July 1863
    ruleset: gettysburg
    turns: 41
    sides: {union: {name: Union}, confederate: {name: Confederate}}
    tactics: written
    invader: confederate
    start: '1863-07-01'
    first_hour: 7
    hours_a_day: 14
  map:
    columns: 12
    rows: 12
    corner_cost: 3
    crossings:
      I1-J1: 4
      I1-J2: 5
      I2-J2: 4
      I2-J3: 5
      I3-J4: 5
      I3-J2: 5
      I4-J3: 5
      I5-J4: 5
      J5-K5: 4
      J5-J4: 4
      J5-K6: 5
      J5-K4: 5
      J6-K6: 4
      J6-K7: 5
      J6-K5: 5
      J7-K7: 4
      J7-K8: 5
      J7-K6: 5
      J8-K8: 4
      J8-K7: 5
      J9-K9: 4
      J9-K10: 5
      J9-K8: 5
      J10-K10: 4
      J10-K11: 5
      J10-K9: 5
      J11-K11: 4
      J11-K12: 5
      J11-K10: 5
      J12-K12: 4
      J12-K11: 5
      D1-E1: 3
      D2-E2: 3
      D3-E3: 3
      D4-E4: 3
      D4-D5: 3
      C5-D5: 3
      C6-D6: 3
      C7-D7: 3
      C8-D8: 3
      C9-D9: 3
      C10-D10: 3
      C11-D11: 3
      C12-D12: 3
    squares:
      C1: {terrain: ridge}
      C2: {name: Herr Ridge, terrain: ridge}
      C3: {terrain: ridge}
      B4: {terrain: ridge}
      E2: {terrain: ridge}
      E3: {name: McPherson Ridge, terrain: ridge, points: 1}
      E4: {name: Herbst Woods, terrain: woods}
      F1: {name: Oak Hill, terrain: hill, points: 1, cost: 3}
      F2: {name: Oak Ridge, terrain: ridge}
      F3: {terrain: ridge}
      G2: {terrain: fields}
      H2: {terrain: fields}
      I1: {name: Barlow's Knoll, terrain: ridge}
      H4: {name: Gettysburg, terrain: town, points: 2}
      F4: {name: Seminary, terrain: ridge, points: 1}
      F5: {terrain: ridge}
      E6: {terrain: ridge}
      E7: {name: Seminary Ridge, terrain: ridge, points: 1}
      E8: {terrain: ridge}
      E9: {name: Pitzer's Woods, terrain: woods}
      E10: {name: Warfield Ridge, terrain: ridge}
      D8: {terrain: woods}
      B9: {terrain: woods}
      B10: {terrain: woods}
      F6: {terrain: fields}
      F7: {terrain: fields}
      F8: {terrain: fields}
      F10: {name: Peach Orchard, terrain: fields, points: 1}
      F11: {name: Devil's Den, terrain: rocks, points: 1, cost: 3}
      F12: {terrain: woods}
      J6: {name: Culp's Hill, terrain: hill, points: 3, cost: 3}
      I6: {terrain: ridge}
      H6: {name: Cemetery Hill, terrain: hill, points: 4, cost: 3}
      G7: {name: Cemetery Ridge, terrain: ridge, points: 2}
      G8: {terrain: ridge}
      G9: {terrain: ridge}
      G10: {terrain: woods}
      G11: {name: Little Round Top, terrain: hill, points: 3, cost: 3}
      G12: {name: Big Round Top, terrain: hill, points: 1, cost: 4}
      J7: {name: Spangler's Spring, terrain: woods}
      I9: {name: Powers Hill, terrain: hill, points: 1, cost: 3}
      K4: {name: Benner's Hill, terrain: hill, points: 1, cost: 3}
      K7: {terrain: woods}
      L6: {terrain: woods}
      L7: {name: Wolf's Hill, terrain: hill, cost: 3}
      L8: {terrain: woods}
      L11: {terrain: ridge}
      H12: {terrain: woods}
    roads:
    - {name: Chambersburg Pike, path: [A1, B1, C2, D2, E3, F3, G4, H4]}
    - {name: Mummasburg Road, path: [E1, F2, G3, H4]}
    - {name: Carlisle Road, path: [H1, H2, H3, H4]}
    - {name: Harrisburg Road, path: [J1, I2, H3, H4]}
    - {name: York Pike, path: [L2, K2, J3, I3, H4]}
    - {name: Hanover Road, path: [L4, K4, J4, I4, H4]}
    - {name: Baltimore Turnpike, path: [L11, K10, K9, J8, I7, H6, H5, H4], to_washington: true}
    - {name: Taneytown Road, path: [H12, H11, H10, H9, H8, H7, H6, H5, H4], to_washington: true}
    - {name: Emmitsburg Road, path: [E12, E11, F10, F9, F8, F7, G6, H5, H4]}
    - {name: Fairfield Road, path: [A7, B6, C6, D5, E5, F4, G4, H4]}
    streams:
    - name: Rock Creek
      course:
      - [9.1, 0.0]
      - [9.0, 1.0]
      - [8.9, 2.0]
      - [9.0, 3.0]
      - [9.1, 4.0]
      - [9.9, 4.15]
      - [10.0, 5.0]
      - [10.1, 6.0]
      - [10.0, 7.0]
      - [10.0, 8.0]
      - [9.9, 9.0]
      - [10.0, 10.0]
      - [10.1, 11.0]
      - [10.0, 12.0]
    - name: Willoughby Run
      course:
      - [4.1, 0.0]
      - [4.0, 1.0]
      - [3.9, 2.0]
      - [4.0, 3.0]
      - [3.9, 4.0]
      - [3.1, 4.2]
      - [3.0, 5.0]
      - [2.9, 6.0]
      - [3.0, 7.0]
      - [3.1, 8.0]
      - [3.0, 9.0]
      - [2.9, 10.0]
      - [3.0, 11.0]
      - [2.9, 12.0]
    - {name: Plum Run, course: [[6.05, 7.6], [6.0, 9.0], [6.05, 10.0], [6.0, 11.0], [5.9, 12.0]]}
  forces:
    confederate:
    - {id: Heth, type: infantry, corps: III Corps, combat: 7, arrives: {turn: 1, road: Chambersburg Pike}}
    - id: Pegram
      type: artillery
      name: Pegram's Artillery
      corps: III Corps
      combat: 3
      arrives: {turn: 2, road: Chambersburg Pike}
    - id: Pender
      type: infantry
      corps: III Corps
      combat: 7
      arrives: {turn: 4, road: Chambersburg Pike, or_by: [Mummasburg Road]}
    - id: Lee
      type: headquarters
      capture_points: 50
      arrives: {turn: 4, road: Chambersburg Pike, or_by: [Mummasburg Road]}
    - id: Rodes
      type: infantry
      corps: II Corps
      combat: 8
      arrives: {turn: 6, road: Carlisle Road, or_by: [Mummasburg Road, Harrisburg Road]}
    - id: Early
      type: infantry
      corps: II Corps
      combat: 5
      arrives: {turn: 9, road: Harrisburg Road, or_by: [Carlisle Road, York Pike]}
    - id: Anderson
      type: infantry
      corps: III Corps
      combat: 7
      arrives: {turn: 11, road: Chambersburg Pike, or_by: [Fairfield Road]}
    - id: Johnson
      type: infantry
      corps: II Corps
      combat: 6
      arrives: {turn: 13, road: Chambersburg Pike, or_by: [Carlisle Road]}
    - id: Brown
      type: artillery
      name: Brown's Artillery
      corps: II Corps
      combat: 3
      arrives: {turn: 13, road: Chambersburg Pike, or_by: [Carlisle Road]}
    - id: Hood
      type: infantry
      corps: I Corps
      combat: 7
      arrives: {turn: 15, road: Chambersburg Pike, or_by: [Fairfield Road]}
    - id: McLaws
      type: infantry
      corps: I Corps
      combat: 7
      arrives: {turn: 16, road: Chambersburg Pike, or_by: [Fairfield Road]}
    - id: Alexander
      type: artillery
      name: Alexander's Artillery
      corps: I Corps
      combat: 3
      arrives: {turn: 17, road: Chambersburg Pike, or_by: [Fairfield Road]}
    - id: Stuart
      type: cavalry
      name: Stuart's Cavalry
      corps: Cavalry
      combat: 6
      arrives: {turn: 27, road: Carlisle Road, or_by: [Harrisburg Road, York Pike]}
    - id: Beckham
      type: horse-artillery
      name: Beckham's Horse Artillery
      corps: Cavalry
      combat: 2
      arrives: {turn: 27, road: Carlisle Road, or_by: [Harrisburg Road, York Pike]}
    - id: Pickett
      type: infantry
      corps: I Corps
      combat: 6
      arrives: {turn: 29, road: Chambersburg Pike, or_by: [Fairfield Road]}
    union:
    - {id: Buford, type: cavalry, name: Buford's Cavalry, corps: Cavalry Corps, combat: 3, at: E3}
    - {id: Calef, type: horse-artillery, name: Calef's Horse Artillery, corps: Cavalry Corps, combat: 1, at: E3}
    - id: Wadsworth
      type: infantry
      corps: I Corps
      combat: 4
      arrives: {turn: 3, road: Emmitsburg Road, or_by: [Taneytown Road]}
    - id: Robinson
      type: infantry
      corps: I Corps
      combat: 3
      arrives: {turn: 4, road: Emmitsburg Road, or_by: [Taneytown Road]}
    - id: Doubleday
      type: infantry
      corps: I Corps
      combat: 5
      arrives: {turn: 4, road: Emmitsburg Road, or_by: [Fairfield Road, Taneytown Road]}
    - id: Wainwright
      type: artillery
      name: Wainwright's Artillery
      corps: I Corps
      combat: 2
      arrives: {turn: 5, road: Emmitsburg Road, or_by: [Taneytown Road]}
    - id: Schurz
      type: infantry
      corps: XI Corps
      combat: 3
      arrives: {turn: 6, road: Taneytown Road, or_by: [Emmitsburg Road]}
    - id: Barlow
      type: infantry
      corps: XI Corps
      combat: 3
      arrives: {turn: 6, road: Emmitsburg Road, or_by: [Taneytown Road]}
    - id: Steinwehr
      type: infantry
      corps: XI Corps
      combat: 3
      arrives: {turn: 7, road: Taneytown Road, or_by: [Emmitsburg Road]}
    - id: Osborn
      type: artillery
      name: Osborn's Artillery
      corps: XI Corps
      combat: 2
      arrives: {turn: 7, road: Taneytown Road, or_by: [Emmitsburg Road]}
    - id: Williams
      type: infantry
      corps: XII Corps
      combat: 5
      arrives: {turn: 10, road: Baltimore Turnpike, or_by: [Hanover Road]}
    - id: Geary
      type: infantry
      corps: XII Corps
      combat: 4
      arrives: {turn: 10, road: Baltimore Turnpike, or_by: [Taneytown Road]}
    - id: Birney
      type: infantry
      corps: III Corps
      combat: 5
      arrives: {turn: 11, road: Emmitsburg Road, or_by: [Taneytown Road]}
    - id: Meade
      type: headquarters
      capture_points: 10
      arrives: {turn: 15, road: Taneytown Road, or_by: [Baltimore Turnpike]}
    - id: Humphreys
      type: infantry
      corps: III Corps
      combat: 5
      arrives: {turn: 15, road: Emmitsburg Road, or_by: [Taneytown Road]}
    - id: Caldwell
      type: infantry
      corps: II Corps
      combat: 3
      arrives: {turn: 15, road: Taneytown Road, or_by: [Baltimore Turnpike]}
    - id: Gibbon
      type: infantry
      corps: II Corps
      combat: 4
      arrives: {turn: 15, road: Taneytown Road, or_by: [Baltimore Turnpike]}
    - id: Hays
      type: infantry
      corps: II Corps
      combat: 4
      arrives: {turn: 15, road: Taneytown Road, or_by: [Baltimore Turnpike]}
    - id: Barnes
      type: infantry
      corps: V Corps
      combat: 3
      arrives: {turn: 15, road: Hanover Road, or_by: [Baltimore Turnpike]}
    - id: Ayres
      type: infantry
      corps: V Corps
      combat: 4
      arrives: {turn: 15, road: Hanover Road, or_by: [Baltimore Turnpike]}
    - id: Hazard
      type: artillery
      name: Hazard's Artillery
      corps: II Corps
      combat: 2
      arrives: {turn: 16, road: Taneytown Road, or_by: [Baltimore Turnpike]}
    - id: Tyler
      type: artillery
      name: Tyler's Artillery
      corps: Artillery Reserve
      combat: 5
      arrives: {turn: 16, road: Taneytown Road, or_by: [Baltimore Turnpike]}
    - id: McGilvery
      type: artillery
      name: McGilvery's Artillery
      corps: Artillery Reserve
      combat: 4
      arrives: {turn: 19, road: Taneytown Road, or_by: [Baltimore Turnpike]}
    - id: Crawford
      type: infantry
      corps: V Corps
      combat: 3
      arrives: {turn: 20, road: Hanover Road, or_by: [Baltimore Turnpike]}
    - id: Gregg
      type: cavalry
      name: Gregg's Cavalry
      corps: Cavalry Corps
      combat: 3
      arrives: {turn: 20, road: Hanover Road, or_by: [Baltimore Turnpike]}
    - id: Wright
      type: infantry
      corps: VI Corps
      combat: 4
      arrives: {turn: 23, road: Baltimore Turnpike, or_by: [Taneytown Road]}
    - id: Howe
      type: infantry
      corps: VI Corps
      combat: 4
      arrives: {turn: 23, road: Baltimore Turnpike, or_by: [Taneytown Road]}
    - id: Newton
      type: infantry
      corps: VI Corps
      combat: 5
      arrives: {turn: 23, road: Baltimore Turnpike, or_by: [Taneytown Road]}
    - id: Tompkins
      type: artillery
      name: Tompkins's Artillery
      corps: VI Corps
      combat: 4
      arrives: {turn: 24, road: Baltimore Turnpike, or_by: [Taneytown Road]}
    - id: Kilpatrick
      type: cavalry
      name: Kilpatrick's Cavalry
      corps: Cavalry Corps
      combat: 4
      arrives: {turn: 31, road: Baltimore Turnpike, or_by: [York Pike]}
    - id: Robertson
      type: horse-artillery
      name: Robertson's Horse Artillery
      corps: Cavalry Corps
      combat: 2
      arrives: {turn: 31, road: Baltimore Turnpike, or_by: [York Pike]}
  rules:
    movement: {infantry: 5, cavalry: 8, artillery: 5, horse-artillery: 8, headquarters: 8}
    sightings_fade_after: 3
    terrain:
      open: {drawn_as: open, defence: 0, lookout: false}
      fields: {drawn_as: field, defence: 0, lookout: false}
      woods: {drawn_as: wood, defence: 1, lookout: false}
      rocks: {drawn_as: rough, defence: 1, lookout: false}
      town: {drawn_as: town, defence: 1, lookout: false}
      ridge: {drawn_as: ridge, defence: 1, lookout: false}
      hill: {drawn_as: hill, defence: 2, lookout: true}
    attack_tactics:
      cautious: {own_losses: -1, enemy_losses: 0, if_flanked: 0, if_meeting: 0, against: [2, 1, 1, 2, -1, 1]}
      linear: {own_losses: 0, enemy_losses: 0, if_flanked: 0, if_meeting: 0, against: [0, -2, 0, 0, 0, -1]}
      all_out: {own_losses: 1, enemy_losses: 1, if_flanked: 0, if_meeting: 0, against: [-1, 0, -1, 1, 1, -2]}
      rapid: {own_losses: 0, enemy_losses: 0, if_flanked: 0, if_meeting: -2, against: [1, -1, -2, 1, 1, 0]}
      supported: {own_losses: 0, enemy_losses: 0, if_flanked: 0, if_meeting: 0, against: [-1, 0, 1, 0, -2, 0]}
      preceded: {own_losses: 0, enemy_losses: 0, if_flanked: 0, if_meeting: 0, against: [0, 1, 2, -2, 1, -1]}
    defence_tactics:
      linear: {own_losses: 0, enemy_losses: 0, if_flanked: 0, if_meeting: 0, ground: contests}
      delay: {own_losses: -1, enemy_losses: 0, if_flanked: 0, if_meeting: 0, ground: yields}
      withdrawal: {own_losses: -3, enemy_losses: -1, if_flanked: 0, if_meeting: 0, ground: yields}
      aggressive: {own_losses: 1, enemy_losses: 0, if_flanked: 0, if_meeting: 0, ground: stands}
      counterattack: {own_losses: 1, enemy_losses: 1, if_flanked: 0, if_meeting: 1, ground: contests}
      central: {own_losses: 0, enemy_losses: 0, if_flanked: 3, if_meeting: 0, ground: contests}
    combat:
      flanked: -1
      standing_costs: 2
      results:
        R: {name: Rout, winner: attacker, attacker_loses: 0, defender_loses: 3}
        B: {name: Breakthrough, winner: attacker, attacker_loses: 0, defender_loses: 2}
        D: {name: Defender driven back, winner: attacker, attacker_loses: 0, defender_loses: 1}
        C: {name: Costly success, winner: attacker, attacker_loses: 1, defender_loses: 1}
        S: {name: Stand-off, winner: defender, attacker_loses: 0, defender_loses: 0}
        A: {name: Attack repulsed, winner: defender, attacker_loses: 1, defender_loses: 0}
        X: {name: Bloody repulse, winner: defender, attacker_loses: 2, defender_loses: 0}
      odds: ['1:3', '1:2', '2:3', '1:1', '3:2', '2:1', '3:1', '4:1']
      rolls:
        '-1': [C, C, D, D, B, B, R, R]
        '0': [S, C, C, D, D, B, B, R]
        '1': [S, S, C, C, D, D, B, B]
        '2': [A, S, S, C, C, D, D, B]
        '3': [A, A, S, S, C, C, D, D]
        '4': [X, A, A, S, S, C, C, D]
        '5': [X, X, A, A, S, S, C, C]
        '6': [X, X, X, A, A, S, S, C]
        '7': [X, X, X, X, A, A, S, S]
        '8': [X, X, X, X, X, A, A, S]
    bombardment:
      firepower: [2, 4, 6, 9]
      rolls: {'1': [1, 1, 1, 2], '2': [0, 1, 1, 1], '3': [0, 0, 1, 1], '4': [0, 0, 0, 1], '5': [0, 0, 0, 0]}
