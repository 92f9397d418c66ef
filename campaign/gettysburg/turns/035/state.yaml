# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
turn: 35
sides:
  union:
    at:
      Robinson: F10
      Wainwright: I12
      Barlow: L11
      Steinwehr: J6
      Osborn: H5
      Williams: J6
      Geary: F2
      Birney: H6
      Humphreys: I12
      Caldwell: I12
      Gibbon: H6
      Barnes: G7
      Ayres: I6
      Meade: H7
      Hays: H7
      Hazard: H5
      Tyler: H7
      McGilvery: H5
      Crawford: J6
      Wright: I6
      Howe: H6
      Newton: I6
      Tompkins: H7
      Kilpatrick: I3
      Robertson: I5
    losses:
      Buford: 3
      Wadsworth: 4
      Birney: 3
      Barlow: 2
      Schurz: 3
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
      Gibbon: 2
      Robinson: 1
      Kilpatrick: 1
      McGilvery: 1
      Caldwell: 2
    gone:
      Buford: destroyed
      Wadsworth: destroyed
      Calef: removed
      Doubleday: removed
      Gregg: destroyed
      Schurz: destroyed
    roads: {Kilpatrick: York Pike, Robertson: York Pike}
    points: {combat: 24}
    casualties: 44
    seen:
      Lee: {at: H12, turn: 35, strength: 0}
      Rodes: {at: H12, turn: 35, strength: 3}
      Johnson: {at: H4, turn: 35, strength: 3}
      Brown: {at: G11, turn: 35, strength: 3}
      Hood: {at: H4, turn: 35, strength: 5}
      McLaws: {at: H12, turn: 35, strength: 3}
      Alexander: {at: H11, turn: 35, strength: 3}
      Stuart: {at: H12, turn: 35, strength: 3}
      Pickett: {at: J7, turn: 35, strength: 3}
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
    at:
      Lee: H12
      Rodes: H12
      Johnson: H4
      Brown: G11
      Hood: H4
      McLaws: H12
      Alexander: H11
      Stuart: H12
      Pickett: J7
    losses:
      Heth: 7
      Pender: 1
      Pegram: 3
      Anderson: 7
      Hood: 2
      McLaws: 4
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
    points: {combat: 13, exits: 12}
    casualties: 45
    seen:
      Calef: {at: H10, turn: 7, strength: 1}
      Barlow: {at: I6, turn: 16, strength: 1}
      Osborn: {at: H5, turn: 35, strength: 2}
      Robinson: {at: F10, turn: 35, strength: 2}
      Wainwright: {at: I12, turn: 35, strength: 2}
      Geary: {at: F2, turn: 29, strength: 2}
      Williams: {at: J6, turn: 35, strength: 2}
      Birney: {at: H6, turn: 34, strength: 2}
      Ayres: {at: I6, turn: 35, strength: 2}
      Barnes: {at: F5, turn: 34, strength: 2}
      Hays: {at: K9, turn: 34, strength: 2}
      Hazard: {at: H5, turn: 35, strength: 2}
      Caldwell: {at: I12, turn: 35, strength: 1}
      Tyler: {at: H7, turn: 35, strength: 5}
      Meade: {at: H7, turn: 34, strength: 0}
      McGilvery: {at: H5, turn: 35, strength: 3}
      Crawford: {at: J6, turn: 35, strength: 3}
      Steinwehr: {at: J6, turn: 35, strength: 2}
      Howe: {at: K9, turn: 34, strength: 2}
      Wright: {at: I6, turn: 35, strength: 3}
      Tompkins: {at: H7, turn: 35, strength: 4}
      Newton: {at: I6, turn: 35, strength: 3}
      Gibbon: {at: H6, turn: 34, strength: 2}
      Humphreys: {at: I12, turn: 35, strength: 2}
      Robertson: {at: I5, turn: 35, strength: 2}
      Kilpatrick: {at: I3, turn: 35, strength: 3}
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
