# yaml-language-server: $schema=../../schemas/orbat/rules.json
# ORBAT's house tables. Lengths are in centimetres, from the centre of one stand to another's.
# A key that is left out keeps the figure given here. Changes apply from the open turn on.

dice:                 # each die's faces, from 1 to 6
  order: [team, recon, mg, sniper, medic, sgt]                       # O7, OR1
  abc: [A, A, B, B, C, C]                                            # O7
  tank: [M, M, F, F, MF, X]                                          # O28, OR11
  combat: [miss, wounded, grounded, return-fire, killed, wounded]    # O22
  armour: [miss, ricochet, track, armour, armour, armour]            # OR12
  medic: [dies, dies, carried, carried, healed, healed]              # OR9

moves:                # in one activation (O13 to O15)
  team: 10
  recon: 20
  mg: 10
  sniper: 10
  medic: 20
  sgt: 20
  cmd: 10
  tank: 10
  carrying: 10        # a medic with a wounded stand (O25)
  withdrawal: 10      # on a disturbance card (O6)

ranges:               # O20, OR13
  team: 30
  recon: 30
  mg: 40
  sniper: 50
  sgt: 30
  cmd: 30
  grenade: 5
  anti_tank: 5
  cannon: 60
  tank_mg: 15

distances:
  between_markers: 10 # O13
  around_marker: 5    # the reach of a marker's fields (O14)
  no_hiding: 10       # nobody is hidden at less than this (O19)
  mg_spread: 10       # O27
  medic_reach: 5      # OR9
  behind_cover: 3     # how close behind a hedge or wall a stand must be (OH7, OH8)
  sight_into: 6       # how far sight reaches into a wood or building (OH7)

needs:                # the lowest roll that succeeds
  cover: 4            # a bullet passes cover (OH8); 1 does away with cover
  ruins: 4            # a tank finds infantry in ruins (O30)
  mend_track: 5       # OR12

tank_hits: 3          # the armour hit that destroys a tank (O31)
turns_remembered: 3   # how long an old sighting stays on the map (OH12)

terrain:              # what each kind of area and line does
  blocks_sight: [building, wood, bocage]
  gives_cover: [building, ruin, wood, hedge, bocage, wall]
  counts_as_ruins: [building, ruin]
  stops_tanks: [building, wood, marsh]

# The rest is used only with "activation: cards" in campaign.yaml.

command:              # each leader's ruler, and how many units one card lets him order (O5, O10)
  cmd: {ruler: 30, units: 3}
  sgt: {ruler: 20, units: 2}

cards:                # each side's deck (OH11); a card calls Teams by letter, or types of unit
  - {name: Platoon forward, leader: cmd, calls: [team], copies: 2}
  - {name: Scouts out, leader: cmd, calls: [recon, sniper], copies: 2}
  - {name: Covering fire, leader: cmd, calls: [mg, sniper, tank]}
  - {name: Armour and escort, leader: cmd, calls: [tank, C, medic]}
  - {name: Follow me, leader: sgt, calls: [A, B]}
  - {name: Work round the flank, leader: sgt, calls: [C, mg]}
  - {name: Find a way, leader: sgt, calls: [recon, A]}
  - {name: Stretcher bearer, leader: sgt, calls: [medic, B]}
  - {name: Garbled signal, leader: cmd, calls: [team], disturbance: true}
  - {name: Shells falling short, leader: sgt, calls: [recon, mg, sniper], disturbance: true}
