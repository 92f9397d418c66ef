# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
format: 1
program: 1.1.0
turn: 0
scenario: {campaign: 71cc8ddd3e186390, map: 6bb9ee9b9b554605, forces: a33d4034ddd6a549, rules: 641bdfe5cf95cdab}
stored:
  campaign:
    format: 1
    title: The Salt Crown
    ruleset: generic
    turns: 12
    sides:
      harrow: {name: Duchy of Harrow, team: null}
      vessen: {name: Free Towns of Vessen, team: null}
      orrin: {name: Clans of Orrin, team: null}
    battles: quick
    shared_sight: true
    public: [battles]
  map:
    places:
      Saltmere: {at: [500.0, 470.0], terrain: city, points: 60}
      Harrow: {at: [500.0, 60.0], terrain: city, points: 40, held_by: harrow, supplies: [harrow]}
      Kingsmead: {at: [500.0, 200.0], held_by: harrow}
      Tolley: {at: [340.0, 150.0], terrain: town, points: 10, held_by: harrow}
      Ashen Wood: {at: [660.0, 170.0], terrain: wood, held_by: harrow}
      Gibbet Hill: {at: [500.0, 335.0], terrain: hill}
      Vessen: {at: [890.0, 690.0], terrain: city, points: 40, held_by: vessen, supplies: [vessen]}
      Long Acre: {at: [755.0, 615.0], held_by: vessen}
      Staithe: {at: [890.0, 500.0], terrain: town, points: 10, held_by: vessen}
      Alder Carr: {at: [700.0, 770.0], terrain: wood, held_by: vessen}
      Windmill Rise: {at: [630.0, 545.0], terrain: hill}
      Dun Orrin: {at: [110.0, 690.0], terrain: city, points: 40, held_by: orrin, supplies: [orrin]}
      Strath: {at: [245.0, 615.0], held_by: orrin}
      Kilbrae: {at: [290.0, 780.0], terrain: town, points: 10, held_by: orrin}
      Black Firs: {at: [120.0, 490.0], terrain: wood, held_by: orrin}
      The Cairn: {at: [370.0, 545.0], terrain: hill}
      Eastmarket: {at: [790.0, 310.0], terrain: town, points: 30, supplies: [harrow, vessen, orrin]}
      Southwick: {at: [500.0, 790.0], terrain: town, points: 30, supplies: [harrow, vessen, orrin]}
      Westerby: {at: [210.0, 310.0], terrain: town, points: 30, supplies: [harrow, vessen, orrin]}
      Heron Fen: {at: [640.0, 390.0], terrain: marsh}
      The Pans: {at: [500.0, 630.0], terrain: marsh}
      Sedge Moor: {at: [360.0, 390.0], terrain: marsh}
    links:
    - {kind: road, path: [Harrow, Kingsmead, Gibbet Hill, Saltmere]}
    - {kind: road, path: [Vessen, Long Acre, Windmill Rise, Saltmere]}
    - {kind: road, path: [Dun Orrin, Strath, The Cairn, Saltmere]}
    - {kind: road, path: [Harrow, Tolley, Westerby]}
    - {kind: road, path: [Vessen, Staithe, Eastmarket]}
    - {kind: road, path: [Dun Orrin, Kilbrae, Southwick]}
    - {kind: track, path: [Tolley, Kingsmead, Ashen Wood, Eastmarket, Heron Fen, Saltmere]}
    - {kind: track, path: [Staithe, Long Acre, Alder Carr, Southwick, The Pans, Saltmere]}
    - {kind: track, path: [Kilbrae, Strath, Black Firs, Westerby, Sedge Moor, Saltmere]}
    - {kind: track, path: [Harrow, Ashen Wood]}
    - {kind: track, path: [Vessen, Alder Carr]}
    - {kind: track, path: [Dun Orrin, Black Firs]}
    - {kind: track, path: [Gibbet Hill, Heron Fen, Windmill Rise, The Pans, The Cairn, Sedge Moor, Gibbet Hill]}
  forces:
    harrow:
    - id: Duke
      name: The Duke's Army
      at: Harrow
      units:
      - {id: Lifeguard, name: Lifeguard of Foot, type: foot, strength: 1800, quality: veteran}
      - {id: Blues, name: Blue Regiment, type: foot, strength: 1500}
      - {id: Ordnance, name: Ducal Ordnance, type: guns, strength: 200, guns: '10'}
    - id: Marshal
      name: The Marshal's Wing
      at: Tolley
      units:
      - {id: Greys, name: Grey Regiment, type: foot, strength: 1300}
      - {id: Buffs, name: Buff Regiment, type: foot, strength: 1100}
    - {id: Cuirassiers, name: Harrow Cuirassiers, type: horse, strength: 900, at: Harrow}
    - {id: Levy, name: Shire Levy, type: foot, strength: 1500, at: Harrow, arrives: 5, quality: raw}
    - {id: Castle, name: Castle Guard, type: garrison, strength: 800, at: Harrow}
    vessen:
    - id: Syndic
      name: The Syndic's Army
      at: Vessen
      units:
      - {id: Weavers, name: Weavers' Guild, type: foot, strength: 1400}
      - {id: Coopers, name: Coopers' Guild, type: foot, strength: 1300}
      - {id: Arsenal, name: Arsenal Train, type: guns, strength: 350, guns: '18'}
    - id: Company
      name: The Hired Company
      at: Staithe
      units:
      - {id: Pikes, name: Company Pikes, type: foot, strength: 1400, quality: veteran}
      - {id: Shot, name: Company Shot, type: foot, strength: 1200, quality: veteran}
    - {id: Dragoons, name: Toll Dragoons, type: horse, strength: 800, at: Vessen}
    - {id: Sailors, name: Sailors of the Fleet, type: foot, strength: 1500, at: Vessen, arrives: 5}
    - {id: Watch, name: Town Watch, type: garrison, strength: 800, at: Vessen}
    orrin:
    - id: Chief
      name: The High Chief's Host
      at: Dun Orrin
      units:
      - {id: Household, name: The Household, type: highlanders, strength: 2000, quality: veteran}
      - {id: Glensmen, name: Men of the Glens, type: highlanders, strength: 2000}
    - id: Tanist
      name: The Tanist's Host
      at: Kilbrae
      units:
      - {id: Islesmen, name: Men of the Isles, type: highlanders, strength: 1400}
      - {id: Drovers, name: The Drovers, type: highlanders, strength: 1400}
    - {id: Reivers, name: Border Reivers, type: horse, strength: 900, at: Dun Orrin}
    - {id: Latecomers, name: The Far Clans, type: highlanders, strength: 1400, at: Dun Orrin, arrives: 5}
    - {id: Hearth, name: Hearth Guard, type: garrison, strength: 800, at: Dun Orrin}
  rules:
    types:
      foot: {speed: 2.0, sight: 1, power: 1.0, symbol: null, costs: {}}
      horse: {speed: 3.0, sight: 2, power: 1.25, symbol: null, costs: {}}
      guns: {speed: 2.0, sight: 1, power: 4.0, symbol: null, costs: {track: 3.0}}
      highlanders: {speed: 2.0, sight: 1, power: 1.0, symbol: null, costs: {track: 1.5}}
      garrison: {speed: 0.0, sight: 1, power: 1.0, symbol: null, costs: {}}
    terrain:
      open: {cost: 1.0, defence: 1.0, hides: false, looks: null}
      town: {cost: 1.0, defence: 1.25, hides: false, looks: null}
      city: {cost: 1.0, defence: 1.5, hides: false, looks: null}
      hill: {cost: 1.0, defence: 1.25, hides: false, looks: null}
      wood: {cost: 1.0, defence: 1.25, hides: true, looks: null}
      marsh: {cost: 1.0, defence: 0.8, hides: false, looks: null}
    links: {road: 1.0, track: 2.0}
    edges: {}
    couriers: {speed: 6.0, capture: 33.0}
    supply: {range: 5.0, loss: 5.0}
    points_per_loss: 0.01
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
