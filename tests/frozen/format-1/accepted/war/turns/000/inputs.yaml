# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
format: 1
program: 1.0.0
turn: 0
scenario: {campaign: 092ecab2fc63f986, map: 8f59e25c8efc079f, forces: b32f33c4f825f301, rules: e3dd5cc0ccc2f6d8}
stored:
  campaign:
    format: 1
    title: Crossroads
    ruleset: gettysburg
    turns: 6
    sides: {confederate: {name: Confederate}, union: {name: Union}}
    tactics: written
    invader: null
    start: '1863-07-01'
    first_hour: 7
    hours_a_day: 14
  map:
    columns: 12
    rows: 12
    crossings: {H6-I6: 3}
    squares: {H4: {name: Gettysburg, terrain: town, points: 2}, H6: {name: Cemetery Hill, terrain: hill, points: 3}}
    roads:
    - {name: Chambersburg Pike, path: [A1, B1, C2, D2, E3, F3, G4, H4]}
    - {name: Emmitsburg Road, path: [E12, E11, F10, F9, F8, G7, G6, H5, H4]}
    - {name: Taneytown Road, path: [H12, H11, H10, H9, H8, H7, H6, H5, H4], to_washington: true}
  forces:
    confederate:
    - {id: Lee, type: headquarters, capture_points: 50, at: H4}
    - {id: Heth, type: infantry, combat: 4, at: H4}
    - {id: Pegram, type: artillery, combat: 2, at: G5}
    - {id: Pender, type: infantry, combat: 4, arrives: {turn: 1, road: Chambersburg Pike}}
    - {id: Stuart, type: cavalry, combat: 3, at: G11}
    union:
    - {id: Wadsworth, type: infantry, combat: 3, at: H6}
    - {id: Meade, type: headquarters, capture_points: 10, at: L8}
    - {id: Buford, type: cavalry, combat: 2, at: L8}
    - {id: Tidball, type: horse-artillery, combat: 1, at: L9}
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
