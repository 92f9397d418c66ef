# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
turn: 34
sides:
  union:
    at:
      Robinson: E10
      Wainwright: H12
      Barlow: L11
      Steinwehr: J6
      Osborn: H5
      Williams: K9
      Geary: F2
      Birney: H6
      Humphreys: H12
      Caldwell: H12
      Gibbon: H6
      Barnes: F5
      Ayres: G5
      Meade: H7
      Hays: K9
      Hazard: H5
      Tyler: H7
      McGilvery: H5
      Crawford: J6
      Wright: H6
      Howe: K9
      Newton: I5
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
    gone:
      Buford: destroyed
      Wadsworth: destroyed
      Calef: removed
      Doubleday: removed
      Gregg: destroyed
      Schurz: destroyed
    roads: {Kilpatrick: York Pike, Robertson: York Pike}
    points: {combat: 24}
    casualties: 42
    seen:
      Lee: {at: H11, turn: 33, strength: 0}
      Rodes: {at: H11, turn: 33, strength: 4}
      Johnson: {at: G4, turn: 34, strength: 3}
      Brown: {at: G11, turn: 34, strength: 3}
      Hood: {at: H4, turn: 34, strength: 5}
      McLaws: {at: H11, turn: 33, strength: 4}
      Alexander: {at: G10, turn: 33, strength: 3}
      Stuart: {at: G11, turn: 34, strength: 3}
      Pickett: {at: I6, turn: 34, strength: 4}
    control:
      E3: union
      F4: union
      H6: union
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
    at: {Lee: H9, Rodes: H9, Johnson: G4, Brown: G11, Hood: H4, McLaws: H9, Alexander: H9, Stuart: G11, Pickett: I6}
    losses:
      Heth: 7
      Pender: 1
      Pegram: 3
      Anderson: 7
      Hood: 2
      McLaws: 3
      Early: 5
      Rodes: 4
      Johnson: 3
      Stuart: 3
      Beckham: 2
      Pickett: 2
    gone:
      Pender: exited
      Pegram: destroyed
      Heth: destroyed
      Beckham: destroyed
      Anderson: destroyed
      Early: destroyed
    points: {combat: 13, exits: 12}
    casualties: 42
    seen:
      Calef: {at: H10, turn: 7, strength: 1}
      Barlow: {at: I6, turn: 16, strength: 1}
      Osborn: {at: H5, turn: 34, strength: 2}
      Robinson: {at: E11, turn: 31, strength: 2}
      Wainwright: {at: H12, turn: 34, strength: 2}
      Geary: {at: F2, turn: 29, strength: 2}
      Williams: {at: K9, turn: 34, strength: 2}
      Birney: {at: H6, turn: 34, strength: 2}
      Ayres: {at: G5, turn: 34, strength: 2}
      Barnes: {at: F5, turn: 34, strength: 2}
      Hays: {at: K9, turn: 34, strength: 2}
      Hazard: {at: H5, turn: 34, strength: 2}
      Caldwell: {at: H12, turn: 34, strength: 3}
      Tyler: {at: H7, turn: 34, strength: 5}
      Meade: {at: H7, turn: 34, strength: 0}
      McGilvery: {at: H5, turn: 34, strength: 3}
      Crawford: {at: J6, turn: 34, strength: 3}
      Steinwehr: {at: J6, turn: 34, strength: 2}
      Howe: {at: K9, turn: 34, strength: 2}
      Wright: {at: H6, turn: 34, strength: 3}
      Tompkins: {at: H7, turn: 34, strength: 4}
      Newton: {at: I5, turn: 34, strength: 3}
      Gibbon: {at: H6, turn: 34, strength: 2}
      Humphreys: {at: H12, turn: 34, strength: 2}
      Robertson: {at: I5, turn: 34, strength: 2}
      Kilpatrick: {at: I3, turn: 34, strength: 3}
    glimpses: {E10: {turn: 34}}
    control:
      E3: confederate
      F4: confederate
      H6: union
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
  H6: union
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
  H6: union
  G7: confederate
  G11: confederate
  J6: union
  I9: union
  H4: confederate
  F10: confederate
