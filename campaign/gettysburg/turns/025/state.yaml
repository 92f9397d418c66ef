# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
turn: 25
sides:
  union:
    at:
      Robinson: H8
      Wainwright: H12
      Schurz: I10
      Barlow: L11
      Steinwehr: H6
      Osborn: H6
      Williams: F6
      Geary: F4
      Birney: K9
      Humphreys: G11
      Caldwell: F6
      Gibbon: H12
      Barnes: F1
      Ayres: E3
      Meade: I7
      Hays: H6
      Hazard: I7
      Tyler: G5
      McGilvery: I7
      Crawford: J6
      Wright: J6
      Howe: J7
      Newton: J6
      Tompkins: I7
    losses:
      Buford: 3
      Wadsworth: 4
      Birney: 3
      Barlow: 2
      Schurz: 1
      Geary: 2
      Ayres: 2
      Williams: 1
      Hays: 1
      Gregg: 3
      Barnes: 1
      Howe: 1
      Newton: 2
    gone: {Buford: destroyed, Wadsworth: destroyed, Calef: removed, Doubleday: removed, Gregg: destroyed}
    points: {combat: 10}
    casualties: 26
    seen:
      Lee: {at: J5, turn: 25, strength: 0}
      Early: {at: H5, turn: 25, strength: 1}
      Rodes: {at: J5, turn: 25, strength: 5}
      Anderson: {at: G7, turn: 25, strength: 5}
      Johnson: {at: G6, turn: 25, strength: 6}
      Brown: {at: H5, turn: 25, strength: 3}
      Hood: {at: H4, turn: 25, strength: 5}
      McLaws: {at: G6, turn: 25, strength: 6}
      Alexander: {at: H5, turn: 25, strength: 3}
    control:
      E3: union
      F4: union
      H6: union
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
    at: {Lee: J5, Rodes: J5, Early: H5, Anderson: G7, Johnson: G6, Brown: H5, Hood: H4, McLaws: G6, Alexander: H5}
    losses: {Heth: 7, Pender: 1, Pegram: 3, Anderson: 2, Hood: 2, McLaws: 1, Early: 4, Rodes: 3}
    gone: {Pender: exited, Pegram: destroyed, Heth: destroyed}
    points: {combat: 10, exits: 12}
    casualties: 23
    seen:
      Calef: {at: H10, turn: 7, strength: 1}
      Barlow: {at: I6, turn: 16, strength: 1}
      Schurz: {at: J8, turn: 15, strength: 2}
      Osborn: {at: H6, turn: 25, strength: 2}
      Robinson: {at: H8, turn: 25, strength: 3}
      Wainwright: {at: H12, turn: 12, strength: 2}
      Geary: {at: C7, turn: 20, strength: 2}
      Williams: {at: F6, turn: 25, strength: 4}
      Birney: {at: I7, turn: 23, strength: 2}
      Ayres: {at: G3, turn: 24, strength: 2}
      Barnes: {at: G3, turn: 24, strength: 2}
      Hays: {at: H6, turn: 25, strength: 3}
      Hazard: {at: I7, turn: 25, strength: 2}
      Caldwell: {at: F6, turn: 25, strength: 3}
      Tyler: {at: G5, turn: 25, strength: 5}
      Meade: {at: I7, turn: 24, strength: 0}
      McGilvery: {at: I7, turn: 25, strength: 4}
      Crawford: {at: J6, turn: 25, strength: 3}
      Steinwehr: {at: H6, turn: 25, strength: 3}
      Howe: {at: J7, turn: 24, strength: 3}
      Wright: {at: J6, turn: 25, strength: 4}
      Tompkins: {at: I7, turn: 25, strength: 4}
      Newton: {at: J6, turn: 25, strength: 3}
    glimpses: {J8: {turn: 24}}
    control:
      E3: confederate
      F4: confederate
      H6: union
      H4: confederate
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
  H6: union
  G7: confederate
  G11: union
  J6: union
  I9: union
  H4: confederate
