# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
turn: 32
sides:
  union:
    at:
      Robinson: C11
      Wainwright: H12
      Schurz: H11
      Barlow: L11
      Steinwehr: K9
      Osborn: H7
      Williams: I9
      Geary: F2
      Birney: L11
      Humphreys: H12
      Caldwell: H12
      Gibbon: I7
      Barnes: F2
      Ayres: F3
      Meade: H8
      Hays: L11
      Hazard: H7
      Tyler: H8
      McGilvery: H7
      Crawford: J6
      Wright: I7
      Howe: K9
      Newton: I7
      Tompkins: H8
      Kilpatrick: I3
      Robertson: I5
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
      Humphreys: 3
      Gibbon: 1
      Robinson: 1
    gone: {Buford: destroyed, Wadsworth: destroyed, Calef: removed, Doubleday: removed, Gregg: destroyed}
    roads: {Kilpatrick: York Pike, Robertson: York Pike}
    points: {combat: 19}
    casualties: 37
    seen:
      Lee: {at: G11, turn: 32, strength: 0}
      Early: {at: I6, turn: 32, strength: 1}
      Rodes: {at: G11, turn: 32, strength: 5}
      Johnson: {at: H6, turn: 32, strength: 4}
      Brown: {at: F10, turn: 32, strength: 3}
      Hood: {at: H4, turn: 32, strength: 5}
      McLaws: {at: G11, turn: 32, strength: 4}
      Alexander: {at: F10, turn: 32, strength: 3}
      Stuart: {at: G11, turn: 32, strength: 3}
      Pickett: {at: I6, turn: 32, strength: 5}
    control:
      E3: union
      F4: union
      H6: confederate
      G11: confederate
      G7: confederate
      J6: union
      I9: union
      H4: confederate
      K4: union
      F10: confederate
      E7: union
      F11: union
      G12: union
      F1: union
  confederate:
    at:
      Lee: G11
      Rodes: G11
      Early: I6
      Johnson: H6
      Brown: F10
      Hood: H4
      McLaws: G11
      Alexander: F10
      Stuart: G11
      Pickett: I6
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
      Schurz: {at: H11, turn: 32, strength: 2}
      Osborn: {at: H7, turn: 32, strength: 2}
      Robinson: {at: E11, turn: 31, strength: 2}
      Wainwright: {at: H12, turn: 32, strength: 2}
      Geary: {at: F2, turn: 29, strength: 2}
      Williams: {at: G8, turn: 30, strength: 2}
      Birney: {at: I7, turn: 23, strength: 2}
      Ayres: {at: F2, turn: 29, strength: 2}
      Barnes: {at: F2, turn: 29, strength: 2}
      Hays: {at: K9, turn: 28, strength: 2}
      Hazard: {at: H7, turn: 32, strength: 2}
      Caldwell: {at: H12, turn: 32, strength: 3}
      Tyler: {at: G10, turn: 31, strength: 5}
      Meade: {at: G10, turn: 31, strength: 0}
      McGilvery: {at: H7, turn: 32, strength: 4}
      Crawford: {at: J6, turn: 32, strength: 3}
      Steinwehr: {at: I7, turn: 26, strength: 2}
      Howe: {at: I7, turn: 30, strength: 2}
      Wright: {at: I7, turn: 32, strength: 3}
      Tompkins: {at: H7, turn: 30, strength: 4}
      Newton: {at: I7, turn: 32, strength: 3}
      Gibbon: {at: I7, turn: 32, strength: 3}
      Humphreys: {at: H12, turn: 32, strength: 2}
      Robertson: {at: I5, turn: 32, strength: 2}
      Kilpatrick: {at: I3, turn: 32, strength: 4}
    glimpses: {H8: {turn: 32}, I9: {turn: 32}}
    control:
      E3: confederate
      F4: confederate
      H6: confederate
      H4: confederate
      G7: confederate
      J6: union
      F10: confederate
      G11: confederate
      I9: union
      K4: union
control:
  E3: union
  F4: union
  H6: confederate
  G11: confederate
  H4: confederate
  G7: confederate
  J6: union
  F10: confederate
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
  G11: confederate
  J6: union
  I9: union
  H4: confederate
  F10: confederate
