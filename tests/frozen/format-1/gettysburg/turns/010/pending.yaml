# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
inputs:
  format: 1
  program: 1.0.0
  turn: 10
  deadline: null
  first: union
  ruled_first: null
  sides:
    union:
      received: {union.txt: '2026-12-25T08:50:58.740130+00:00'}
      late: false
      defaulted: []
      orders:
      - Barlow G8-G7 cautious advance
      - Buford defend counterattack
      - Calef K10-H7
      - Calef fire at G7
      - Geary H12-H8
      - Schurz J8-G7 cautious advance
      - Steinwehr J8-G7 cautious advance
      - Wainwright J8-H7
      - Wainwright fire at G7
      - Wainwright defend central position
      - Williams L4-H4
    confederate:
      received: {confederate.txt: '2026-12-25T08:50:58.859403+00:00'}
      late: false
      defaulted: []
      orders: [Early H5-H6, Heth defend central position, Lee G7-H6, Pegram G6-H6]
  rulings: {}
  replies: {}
  scenario: {campaign: 61c6d81b30a94594, map: ca0d58ef3f86d13c, forces: 26c8c06aa5ccfb4f, rules: e3dd5cc0ccc2f6d8}
  stored:
    campaign:
      format: 1
      title: Gettysburg, 1 to 3 July 1863
      ruleset: gettysburg
      turns: 41
      sides: {union: {name: Union}, confederate: {name: Confederate}}
      tactics: ask
      invader: confederate
      start: '1863-07-01'
      first_hour: 7
      hours_a_day: 14
state:
  turn: 10
  sides:
    union:
      at:
        Buford: L11
        Calef: H7
        Militia: L11
        Wadsworth: L11
        Robinson: G11
        Doubleday: G11
        Wainwright: H7
        Schurz: G7
        Barlow: G7
        Steinwehr: G7
        Osborn: H12
        Williams: H4
        Geary: H8
      losses: {Wadsworth: 1, Barlow: 1}
      roads: {Geary: Taneytown Road, Williams: Hanover Road}
      points: {rulings: 2}
      casualties: 2
      seen:
        Heth: {at: H6, turn: 8, strength: 5}
        Lee: {at: G7, turn: 10, strength: 0}
        Pender: {at: J6, turn: 7, strength: 6}
        Pegram: {at: H6, turn: 10, strength: 3}
        Rodes: {at: G7, turn: 10, strength: 7}
      glimpses: {H4: {turn: 6}}
      control: {E3: union, H6: confederate, J6: confederate, G11: union, H4: confederate, G7: confederate}
    confederate:
      at: {Heth: H6, Pegram: H6, Pender: J6, Lee: G7, Rodes: G7, Early: H6}
      losses: {Heth: 2, Pender: 1, Rodes: 1}
      casualties: 4
      seen:
        Buford: {at: I6, turn: 6, strength: 3}
        Calef: {at: H7, turn: 10, strength: 1}
        Wadsworth: {at: K7, turn: 7, strength: 3}
        Barlow: {at: G7, turn: 10, strength: 2}
        Wainwright: {at: H7, turn: 10, strength: 2}
        Schurz: {at: G7, turn: 10, strength: 3}
        Steinwehr: {at: G7, turn: 10, strength: 3}
      glimpses: {J8: {turn: 9}, L4: {turn: 9}}
      control: {E3: union, H6: confederate, J6: confederate, H4: confederate, G7: confederate}
  control: {E3: union, H6: confederate, J6: confederate, G11: union, H4: confederate, G7: confederate}
  public_control: {E3: union, H6: confederate, J6: confederate, G7: confederate}
  added: [{id: Militia, side: union, type: infantry, name: Militia, combat: 1, at: L12}]
events:
- {event: initiative, first: union, by: receipt}
- event: march
  side: union
  unit: Barlow
  order: Barlow G8-G7 cautious advance
  path: [G8, G7]
  spent: 2
  halt: attacked
- {event: march, side: union, unit: Calef, order: Calef K10-H7, path: [K10, K9, J8, I7, H7], spent: 5}
- {event: march, side: union, unit: Geary, order: Geary H12-H8, path: [H12, H11, H10, H9, H8], spent: 4}
- event: march
  side: union
  unit: Schurz
  order: Schurz J8-G7 cautious advance
  path: [J8, I7, H7, G7]
  spent: 5
  halt: attacked
- event: march
  side: union
  unit: Steinwehr
  order: Steinwehr J8-G7 cautious advance
  path: [J8, I7, H7, G7]
  spent: 5
  halt: attacked
- {event: march, side: union, unit: Wainwright, order: Wainwright J8-H7, path: [J8, I7, H7], spent: 3}
- {event: march, side: union, unit: Williams, order: Williams L4-H4, path: [L4, K4, J4, I4, H4], spent: 4}
- {event: march, side: confederate, unit: Early, order: Early H5-H6, path: [H5, H6], spent: 1}
- {event: march, side: confederate, unit: Pegram, order: Pegram G6-H6, path: [G6, H5, H6], spent: 2}
- event: march
  side: confederate
  unit: Lee
  order: Lee G7-H6
  path: [G7]
  spent: 0
  halt: pinned
  ordered: [G7, H6]
- {event: obeyed, side: union, unit: Buford, order: Buford defend counterattack, upshot: unattacked}
- {event: obeyed, side: union, unit: Wainwright, order: Wainwright defend central position, upshot: unattacked}
- {event: obeyed, side: confederate, unit: Heth, order: Heth defend central position, upshot: unattacked}
- {event: obeyed, side: union, unit: Calef, order: Calef fire at G7, upshot: supported}
- {event: obeyed, side: union, unit: Wainwright, order: Wainwright fire at G7, upshot: supported}
- event: combat
  at: G7
  attack:
    side: union
    units:
    - {unit: Barlow, strength: 2, origin: G8}
    - {unit: Schurz, strength: 3, origin: H7}
    - {unit: Steinwehr, strength: 3, origin: H7}
    guns: [{unit: Calef, strength: 1, origin: H7}, {unit: Wainwright, strength: 2, origin: H7}]
  defence:
    side: confederate
    units: [{unit: Lee, strength: 0}, {unit: Rodes, strength: 7}]
    guns: [{unit: Pegram, strength: 3, origin: H6}]
  odds: '1:1'
  modifiers: {terrain: 1, flanked: -1, defending-headquarters: 1}
questions:
- id: tactics-union
  side: union
  what: the Union tactics at G7
  form: "# You attack G7 (Cemetery Ridge).\n# Attack: Barlow 2, Schurz 3, Steinwehr 3, Calef's Horse Artillery 1 firing from H7 and Wainwright's Artillery 2 firing from H7: 11 in all.\n# Defence: Rodes 7 and Pegram's Artillery 3 firing from H6: 10 in all.\n# Odds: 1:1. Low rolls favour the attacker.\n# +1 Terrain: ridge\n# -1 The attack comes from more than one square\n# +1 Headquarters within one square: Lee\n# Choose 1 Cautious Advance, 2 Linear Attack, 3 All Out Attack, 4 Rapid Deployment Attack, 5 Attack Supported by Artillery or 6 Attack Preceded by Artillery.\nG7: cautious advance\n"
  default: {G7: cautious}
- id: tactics-confederate
  side: confederate
  what: the Confederate tactics at G7
  form: "# You defend G7 (Cemetery Ridge).\n# Attack: Barlow 2, Schurz 3, Steinwehr 3, Calef's Horse Artillery 1 firing from H7 and Wainwright's Artillery 2 firing from H7: 11 in all.\n# Defence: Rodes 7 and Pegram's Artillery 3 firing from H6: 10 in all.\n# Odds: 1:1. Low rolls favour the attacker.\n# +1 Terrain: ridge\n# -1 The attack comes from more than one square\n# +1 Headquarters within one square: Lee\n# Choose 1 Linear Defence, 2 Delay, 3 Withdrawal, 4 Aggressive Defence, 5 Counterattack or 6 Central Position.\nG7: linear defence\n"
  default: {G7: linear}
seal:
  fingerprint: 012e2070e2ba8b8fa75d6d9fb0c9323a7b689ff58f4f9c4e8c19c47c9ac8b817
  previous: a329a93936b2d996e2d4125c22600f78534499d15b406b375dc9b432c738fdc7
  seed_hash: 212e75551641f9c97d341cd74ac84bf9256769a0d3a93089d60a29f3fb7b5c34
  format: 1
  encoding: fieldpost-json-1
  parts: {inputs: 210bdf0b9ef187d0, state: dfb57e57a030028d, events: f4430f8c48480902, questions: 5e93dacfbd70884f}
  sent:
    orders/confederate.txt: 0cf8aaa3da1dbbee
    orders/union.txt: a66262e4c0cc7e01
    receipts.yaml: 70182c3bd412a6bd
