# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
format: 1
program: 1.1.0
turn: 0
scenario: {campaign: f27902e2ab9d476a, map: 383e78c77c68d029, forces: e0de151c2f8a52ea, rules: 9e41293cb7265f2a}
stored:
  campaign:
    format: 1
    title: River Towns
    ruleset: generic
    turns: 6
    sides:
      upland: {name: The Uplands, team: null}
      delta: {name: The Delta, team: null}
      coast: {name: The Coast, team: null}
    battles: quick
    shared_sight: true
    public: []
  map:
    image: map.png
    places:
      Highgarth: {at: [90.0, 70.0], terrain: town, points: 2, held_by: upland, supplies: [upland]}
      Weir: {at: [240.0, 120.0]}
      Two Bridges:
        at: [330.0, 230.0]
        outline: [[290.0, 200.0], [370.0, 200.0], [370.0, 260.0], [290.0, 260.0]]
        terrain: town
        points: 4
      Osier Holt: {at: [150.0, 270.0], terrain: wood}
      Beacon: {at: [460.0, 130.0], terrain: hill}
      Port Amery: {at: [560.0, 60.0], terrain: town, points: 2, held_by: coast, supplies: [coast]}
      Mouths: {at: [420.0, 380.0], terrain: town, points: 2, held_by: delta, supplies: [delta]}
    links:
    - {kind: road, path: [Highgarth, Weir, Two Bridges, Beacon, Port Amery]}
    - {kind: road, path: [Two Bridges, Mouths], length: 2.0}
    - {kind: track, path: [Highgarth, Osier Holt, Mouths]}
    picture: {digest: 0eb837ed392b5ca94e7b49760cedd689f153e55a96fee6e880ad01510aa73d31, width: 640, height: 440}
  forces:
    upland:
    - {id: Garth, name: Garth's Column, at: Highgarth}
    - {id: 1Pike, name: 1st Pikes, parent: Garth, type: pikes, strength: 1600}
    - {id: 2Pike, name: 2nd Pikes, parent: Garth, type: pikes, strength: 1400}
    - {id: Müller, name: Müller's Riders, type: riders, strength: 450, at: Highgarth}
    delta:
    - {id: Reeve, name: The Reeve's Army, at: Mouths}
    - {id: Fenmen, name: Fen Militia, parent: Reeve, type: pikes, strength: 2600}
    - {id: Park, name: Gun Park, parent: Reeve, type: heavy guns, strength: 150, guns: '8'}
    coast:
    - {id: Wardens, name: Port Wardens, type: pikes, strength: 1900, at: Port Amery}
    - {id: Crews, name: Ships' Crews, type: pikes, strength: 700, at: Port Amery, arrives: 3}
  rules:
    types:
      pikes: {speed: 2.0, sight: 1, power: 1.0, symbol: infantry, costs: {}}
      riders: {speed: 4.0, sight: 2, power: 1.0, symbol: cavalry, costs: {}}
      heavy guns: {speed: 1.0, sight: 0, power: 5.0, symbol: artillery, costs: {}}
    terrain:
      open: {cost: 1.0, defence: 1.0, hides: false, looks: null}
      town: {cost: 1.0, defence: 1.5, hides: false, looks: null}
      hill: {cost: 1.0, defence: 1.5, hides: false, looks: null}
      wood: {cost: 1.0, defence: 1.25, hides: true, looks: null}
    links: {road: 1.0, track: 2.0}
    edges: {river: 2.0}
    couriers: null
    supply: null
    points_per_loss: 0.0
    quick_battle:
    - {odds: 0.0, wins: 7, draws: 7, attacker_loses: 25.0, defender_loses: 2.0}
    - {odds: 0.33, wins: 7, draws: 6, attacker_loses: 18.0, defender_loses: 5.0}
    - {odds: 0.5, wins: 6, draws: 5, attacker_loses: 14.0, defender_loses: 7.0}
    - {odds: 0.8, wins: 5, draws: 3, attacker_loses: 10.0, defender_loses: 10.0}
    - {odds: 1.25, wins: 4, draws: 3, attacker_loses: 8.0, defender_loses: 12.0}
    - {odds: 2.0, wins: 3, draws: 2, attacker_loses: 6.0, defender_loses: 15.0}
    - {odds: 3.0, wins: 2, draws: 1, attacker_loses: 4.0, defender_loses: 20.0}
    - {odds: 5.0, wins: 1, draws: 1, attacker_loses: 2.0, defender_loses: 30.0}
    loser_loses: 10.0
    bands: [5, 20, 50, 200, 500, 1000, 2000, 5000, 10000, 20000, 50000, 100000]
