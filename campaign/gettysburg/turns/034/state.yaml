# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
turn: 34
sides:
  union:
    at:
      Calef: D6
      Wadsworth: H10
      Wainwright: J6
      Schurz: J6
      Steinwehr: D7
      Osborn: I12
      Williams: G11
      Humphreys: D7
      Caldwell: G7
      Gibbon: L11
      Ayres: H7
      Meade: E7
      Hays: H11
      Hazard: H6
      Tyler: E7
      Gregg: I8
      Wright: G7
      Howe: H6
      Newton: H12
      Tompkins: E7
      Kilpatrick: D7
      Robertson: E7
    losses:
      Buford: 3
      Wadsworth: 3
      Barlow: 3
      Williams: 3
      Robinson: 3
      Humphreys: 2
      Doubleday: 5
      Gibbon: 3
      Ayres: 3
      Geary: 4
      Schurz: 1
      Caldwell: 1
      Hays: 1
      Gregg: 2
      Howe: 2
      Kilpatrick: 1
      Osborn: 1
      Wright: 1
      Newton: 1
    gone:
      Buford: destroyed
      Barlow: destroyed
      Robinson: destroyed
      Barnes: removed
      Birney: removed
      Crawford: removed
      McGilvery: removed
      Doubleday: destroyed
      Geary: destroyed
    roads:
      Caldwell: Baltimore Turnpike
      Gibbon: Baltimore Turnpike
      Hays: Taneytown Road
      Meade: Baltimore Turnpike
      Hazard: Baltimore Turnpike
      Tyler: Taneytown Road
      Newton: Taneytown Road
      Tompkins: Taneytown Road
    points: {combat: 10}
    casualties: 43
    seen:
      Heth: {at: I6, turn: 34, strength: 1}
      Lee: {at: F8, turn: 34, strength: 0}
      Early: {at: F8, turn: 34, strength: 2}
      Johnson: {at: E5, turn: 34, strength: 2}
      McLaws: {at: I11, turn: 34, strength: 1}
      Alexander: {at: C8, turn: 34, strength: 1}
      Stuart: {at: F6, turn: 34, strength: 5}
      Pickett: {at: G6, turn: 34, strength: 5}
      Beckham: {at: H4, turn: 31, strength: 2}
    glimpses: {H4: {turn: 34}}
    control:
      E3: confederate
      F4: confederate
      H6: union
      G11: union
      H4: confederate
      G7: union
      J6: union
      K4: union
      G12: union
      F11: union
      I9: union
      F10: union
      E7: union
  confederate:
    at: {Heth: I6, Lee: F8, Early: F8, Johnson: E5, McLaws: I11, Alexander: C8, Stuart: F6, Beckham: H4, Pickett: G6}
    losses:
      Heth: 6
      Pender: 7
      Pegram: 3
      Rodes: 3
      Anderson: 4
      Johnson: 4
      Hood: 3
      Early: 3
      McLaws: 6
      Alexander: 2
      Pickett: 1
      Stuart: 1
    gone: {Anderson: exited, Brown: exited, Hood: exited, Rodes: exited, Pegram: destroyed, Pender: destroyed}
    points: {combat: 18, exits: 30}
    casualties: 43
    seen:
      Calef: {at: D6, turn: 34, strength: 1}
      Wadsworth: {at: H10, turn: 34, strength: 1}
      Steinwehr: {at: D7, turn: 34, strength: 3}
      Williams: {at: G11, turn: 33, strength: 2}
      Wainwright: {at: J6, turn: 34, strength: 2}
      Schurz: {at: J6, turn: 34, strength: 2}
      Ayres: {at: H7, turn: 34, strength: 1}
      Barnes: {at: H6, turn: 21, strength: 3}
      Humphreys: {at: D7, turn: 34, strength: 3}
      Gibbon: {at: K10, turn: 22, strength: 1}
      Meade: {at: E7, turn: 34, strength: 0}
      McGilvery: {at: H8, turn: 21, strength: 4}
      Tyler: {at: E7, turn: 34, strength: 5}
      Caldwell: {at: G7, turn: 34, strength: 2}
      Hazard: {at: H6, turn: 34, strength: 2}
      Hays: {at: H11, turn: 34, strength: 3}
      Gregg: {at: J6, turn: 32, strength: 1}
      Howe: {at: H6, turn: 34, strength: 2}
      Tompkins: {at: E7, turn: 34, strength: 4}
      Wright: {at: G7, turn: 34, strength: 3}
      Kilpatrick: {at: D7, turn: 34, strength: 3}
      Robertson: {at: E7, turn: 34, strength: 2}
      Osborn: {at: I12, turn: 34, strength: 1}
      Newton: {at: H12, turn: 34, strength: 4}
    control:
      E3: confederate
      F4: confederate
      H6: union
      H4: confederate
      G7: union
      J6: union
      K4: union
      G11: union
      E7: union
control:
  E3: confederate
  F4: confederate
  H6: union
  G11: union
  H4: confederate
  G7: union
  J6: union
  K4: union
  G12: union
  F11: union
  I9: union
  F10: union
  E7: union
public_control: {E3: confederate, F4: confederate, H6: union, H4: confederate, G7: union, J6: union, G11: union, E7: union}
