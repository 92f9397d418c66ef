# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
turn: 30
sides:
  union:
    at:
      Robinson: F10
      Wainwright: H12
      Schurz: G11
      Barlow: L11
      Steinwehr: H10
      Osborn: H7
      Williams: G8
      Geary: F2
      Birney: L11
      Humphreys: F10
      Caldwell: G8
      Gibbon: G8
      Barnes: F2
      Ayres: F2
      Meade: G8
      Hays: L11
      Hazard: G10
      Tyler: G10
      McGilvery: H7
      Crawford: J6
      Wright: I7
      Howe: I7
      Newton: I7
      Tompkins: H7
      Kilpatrick: L2
      Robertson: L2
    losses:
      Buford: 3
      Wadsworth: 4
      Birney: 3
      Barlow: 2
      Schurz: 1
      Geary: 2
      Ayres: 2
      Williams: 3
      Hays: 2
      Gregg: 3
      Barnes: 1
      Howe: 2
      Newton: 2
      Steinwehr: 1
      Wright: 1
      Humphreys: 2
      Gibbon: 1
      Robinson: 1
    gone: {Buford: destroyed, Wadsworth: destroyed, Calef: removed, Doubleday: removed, Gregg: destroyed}
    entering: [Kilpatrick, Robertson]
    roads: {Kilpatrick: York Pike, Robertson: York Pike}
    points: {combat: 19}
    casualties: 36
    seen:
      Lee: {at: G7, turn: 30, strength: 0}
      Early: {at: H6, turn: 30, strength: 1}
      Rodes: {at: F8, turn: 30, strength: 5}
      Johnson: {at: H6, turn: 30, strength: 4}
      Brown: {at: G7, turn: 30, strength: 3}
      Hood: {at: H4, turn: 25, strength: 5}
      McLaws: {at: G7, turn: 30, strength: 4}
      Alexander: {at: G7, turn: 30, strength: 3}
      Stuart: {at: F5, turn: 29, strength: 3}
      Pickett: {at: H6, turn: 30, strength: 5}
    glimpses: {H4: {turn: 30}}
    control:
      E3: confederate
      F4: union
      H6: confederate
      G11: union
      G7: confederate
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
    at:
      Lee: G7
      Rodes: F8
      Early: H6
      Johnson: H6
      Brown: G7
      Hood: H4
      McLaws: G7
      Alexander: G7
      Stuart: G5
      Pickett: H6
    losses:
      Heth: 7
      Pender: 1
      Pegram: 3
      Anderson: 7
      Hood: 2
      McLaws: 3
      Early: 4
      Rodes: 3
      Johnson: 2
      Stuart: 3
      Beckham: 2
      Pickett: 1
    gone: {Pender: exited, Pegram: destroyed, Heth: destroyed, Beckham: destroyed, Anderson: destroyed}
    points: {combat: 10, exits: 12}
    casualties: 38
    seen:
      Calef: {at: H10, turn: 7, strength: 1}
      Barlow: {at: I6, turn: 16, strength: 1}
      Schurz: {at: G11, turn: 27, strength: 2}
      Osborn: {at: H7, turn: 30, strength: 2}
      Robinson: {at: F10, turn: 30, strength: 2}
      Wainwright: {at: H12, turn: 27, strength: 2}
      Geary: {at: F2, turn: 29, strength: 2}
      Williams: {at: G8, turn: 30, strength: 2}
      Birney: {at: I7, turn: 23, strength: 2}
      Ayres: {at: F2, turn: 29, strength: 2}
      Barnes: {at: F2, turn: 29, strength: 2}
      Hays: {at: K9, turn: 28, strength: 2}
      Hazard: {at: G10, turn: 30, strength: 2}
      Caldwell: {at: G8, turn: 30, strength: 3}
      Tyler: {at: G10, turn: 30, strength: 5}
      Meade: {at: G8, turn: 30, strength: 0}
      McGilvery: {at: H7, turn: 30, strength: 4}
      Crawford: {at: J6, turn: 25, strength: 3}
      Steinwehr: {at: I7, turn: 26, strength: 2}
      Howe: {at: I7, turn: 30, strength: 2}
      Wright: {at: I7, turn: 30, strength: 3}
      Tompkins: {at: H7, turn: 30, strength: 4}
      Newton: {at: I7, turn: 30, strength: 3}
      Gibbon: {at: G8, turn: 30, strength: 3}
      Humphreys: {at: F10, turn: 30, strength: 3}
    glimpses: {J6: {turn: 30}}
    control:
      E3: confederate
      F4: confederate
      H6: confederate
      H4: confederate
      G7: confederate
      J6: union
      F10: union
      G11: union
      I9: union
      K4: union
control:
  E3: confederate
  F4: union
  H6: confederate
  G11: union
  H4: confederate
  G7: confederate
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
  H6: confederate
  G7: confederate
  G11: union
  J6: union
  I9: union
  H4: confederate
  F10: union
