# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
turn: 37
sides:
  union:
    at:
      Robinson: H12
      Wainwright: H12
      Barlow: L11
      Steinwehr: J6
      Osborn: F10
      Williams: J6
      Geary: E1
      Birney: H6
      Humphreys: H12
      Caldwell: H10
      Gibbon: H6
      Barnes: G10
      Ayres: G10
      Meade: H10
      Hays: H6
      Hazard: F10
      Tyler: H10
      Wright: J8
      Howe: G10
      Tompkins: H10
      Kilpatrick: J6
      Robertson: F10
    losses:
      Buford: 3
      Wadsworth: 4
      Birney: 3
      Barlow: 2
      Schurz: 3
      Geary: 2
      Ayres: 2
      Williams: 3
      Hays: 3
      Gregg: 3
      Barnes: 1
      Howe: 2
      Newton: 2
      Steinwehr: 1
      Wright: 1
      Humphreys: 3
      Gibbon: 2
      Robinson: 1
      Kilpatrick: 2
      McGilvery: 1
      Caldwell: 2
    gone:
      Buford: destroyed
      Wadsworth: destroyed
      Calef: removed
      Doubleday: removed
      Gregg: destroyed
      Schurz: destroyed
      Crawford: removed
      McGilvery: removed
      Newton: removed
    roads: {Kilpatrick: York Pike, Robertson: York Pike}
    owed: 2
    points: {combat: 24}
    casualties: 46
    seen:
      Lee: {at: G11, turn: 37, strength: 0}
      Rodes: {at: G11, turn: 37, strength: 3}
      Johnson: {at: H4, turn: 36, strength: 3}
      Hood: {at: H4, turn: 36, strength: 4}
      Pickett: {at: J7, turn: 37, strength: 3}
    glimpses: {H4: {turn: 37}}
    control:
      E3: union
      F4: union
      H6: union
      G11: confederate
      G7: union
      J6: union
      I9: union
      H4: confederate
      K4: union
      F10: union
      E7: union
      F11: union
      G12: union
      F1: union
  confederate:
    at: {Lee: G11, Rodes: G11, Johnson: H4, Hood: H4, Pickett: J7}
    losses:
      Heth: 7
      Pender: 1
      Pegram: 3
      Anderson: 7
      Hood: 3
      McLaws: 5
      Early: 5
      Rodes: 5
      Johnson: 3
      Stuart: 3
      Beckham: 2
      Pickett: 3
    gone:
      Pender: exited
      Pegram: destroyed
      Heth: destroyed
      Beckham: destroyed
      Anderson: destroyed
      Early: destroyed
      Alexander: exited
      Brown: exited
      Stuart: exited
      McLaws: exited
    points: {combat: 13, exits: 34}
    casualties: 47
    seen:
      Calef: {at: H10, turn: 7, strength: 1}
      Barlow: {at: I6, turn: 16, strength: 1}
      Osborn: {at: F10, turn: 37, strength: 2}
      Robinson: {at: H12, turn: 37, strength: 2}
      Wainwright: {at: H12, turn: 37, strength: 2}
      Geary: {at: F2, turn: 29, strength: 2}
      Williams: {at: J6, turn: 37, strength: 2}
      Birney: {at: H6, turn: 34, strength: 2}
      Ayres: {at: G10, turn: 37, strength: 2}
      Barnes: {at: G10, turn: 37, strength: 2}
      Hays: {at: H10, turn: 36, strength: 1}
      Hazard: {at: F10, turn: 37, strength: 2}
      Caldwell: {at: H10, turn: 37, strength: 1}
      Tyler: {at: H10, turn: 37, strength: 5}
      Meade: {at: H10, turn: 37, strength: 0}
      McGilvery: {at: H5, turn: 36, strength: 3}
      Crawford: {at: J6, turn: 35, strength: 3}
      Steinwehr: {at: J6, turn: 37, strength: 2}
      Howe: {at: G10, turn: 37, strength: 2}
      Wright: {at: J8, turn: 37, strength: 3}
      Tompkins: {at: H10, turn: 37, strength: 4}
      Newton: {at: I5, turn: 36, strength: 3}
      Gibbon: {at: H6, turn: 34, strength: 2}
      Humphreys: {at: H12, turn: 37, strength: 2}
      Robertson: {at: F10, turn: 37, strength: 2}
      Kilpatrick: {at: J6, turn: 37, strength: 2}
    control:
      E3: confederate
      F4: confederate
      H6: union
      H4: confederate
      G7: confederate
      J6: union
      F10: union
      G11: confederate
      I9: union
      K4: union
control:
  E3: union
  F4: union
  H6: union
  G11: confederate
  H4: confederate
  G7: union
  J6: union
  F10: union
  I9: union
  K4: union
  E7: union
  F11: union
  G12: union
  F1: union
public_control:
  E3: confederate
  F4: confederate
  H6: union
  G7: confederate
  G11: confederate
  J6: union
  I9: union
  H4: confederate
  F10: union
