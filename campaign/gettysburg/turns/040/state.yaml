# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
turn: 40
sides:
  union:
    at:
      Robinson: H12
      Wainwright: I12
      Barlow: L11
      Steinwehr: J6
      Osborn: G10
      Williams: H4
      Geary: F2
      Birney: H6
      Humphreys: G11
      Caldwell: H12
      Gibbon: H4
      Barnes: G11
      Meade: H5
      Hays: H6
      Hazard: G10
      Tyler: H5
      Wright: L11
      Howe: H12
      Tompkins: H5
      Kilpatrick: H4
      Robertson: H5
    losses:
      Buford: 3
      Wadsworth: 4
      Birney: 3
      Barlow: 2
      Schurz: 3
      Geary: 3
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
      Gibbon: 3
      Robinson: 1
      Kilpatrick: 2
      McGilvery: 1
      Caldwell: 2
      Hazard: 1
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
      Ayres: removed
    roads: {Kilpatrick: York Pike, Robertson: York Pike}
    points: {combat: 24}
    casualties: 49
    seen:
      Lee: {at: F10, turn: 40, strength: 0}
      Rodes: {at: F9, turn: 40, strength: 3}
      Johnson: {at: H3, turn: 40, strength: 2}
      Hood: {at: F10, turn: 40, strength: 3}
      Pickett: {at: K10, turn: 40, strength: 1}
    control:
      E3: union
      F4: union
      H6: union
      G11: union
      G7: union
      J6: union
      I9: union
      H4: union
      K4: union
      F10: confederate
      E7: union
      F11: union
      G12: union
      F1: union
  confederate:
    at: {Lee: F10, Rodes: F9, Johnson: H3, Hood: F10, Pickett: K10}
    losses:
      Heth: 7
      Pender: 1
      Pegram: 3
      Anderson: 7
      Hood: 4
      McLaws: 5
      Early: 5
      Rodes: 5
      Johnson: 4
      Stuart: 3
      Beckham: 2
      Pickett: 5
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
    casualties: 51
    seen:
      Calef: {at: H10, turn: 7, strength: 1}
      Barlow: {at: L11, turn: 40, strength: 1}
      Osborn: {at: G10, turn: 40, strength: 2}
      Robinson: {at: H12, turn: 37, strength: 2}
      Wainwright: {at: H12, turn: 38, strength: 2}
      Geary: {at: G3, turn: 39, strength: 1}
      Williams: {at: H4, turn: 40, strength: 2}
      Birney: {at: H6, turn: 39, strength: 2}
      Ayres: {at: G10, turn: 37, strength: 2}
      Barnes: {at: G11, turn: 40, strength: 2}
      Hays: {at: I6, turn: 39, strength: 1}
      Hazard: {at: G10, turn: 40, strength: 1}
      Caldwell: {at: H10, turn: 37, strength: 1}
      Tyler: {at: H5, turn: 40, strength: 5}
      Meade: {at: H6, turn: 39, strength: 0}
      McGilvery: {at: H5, turn: 36, strength: 3}
      Crawford: {at: J6, turn: 35, strength: 3}
      Steinwehr: {at: J6, turn: 39, strength: 2}
      Howe: {at: G11, turn: 38, strength: 2}
      Wright: {at: L11, turn: 40, strength: 3}
      Tompkins: {at: H5, turn: 40, strength: 4}
      Newton: {at: I5, turn: 36, strength: 3}
      Gibbon: {at: H4, turn: 40, strength: 1}
      Humphreys: {at: G11, turn: 40, strength: 2}
      Robertson: {at: H5, turn: 40, strength: 2}
      Kilpatrick: {at: H4, turn: 40, strength: 2}
    control:
      E3: confederate
      F4: confederate
      H6: union
      H4: union
      G7: confederate
      J6: union
      F10: confederate
      G11: union
      I9: union
      K4: union
control:
  E3: union
  F4: union
  H6: union
  G11: union
  H4: union
  G7: union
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
  G11: union
  J6: union
  I9: union
  H4: union
  F10: confederate
