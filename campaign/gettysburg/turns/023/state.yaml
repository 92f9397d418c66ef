# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
turn: 23
sides:
  union:
    at:
      Robinson: H8
      Wainwright: H12
      Schurz: K9
      Barlow: L11
      Steinwehr: H6
      Osborn: H6
      Williams: G6
      Geary: A7
      Birney: I7
      Humphreys: G11
      Caldwell: G6
      Gibbon: G11
      Barnes: H4
      Ayres: H4
      Meade: I7
      Hays: H6
      Hazard: G5
      Tyler: G5
      McGilvery: G5
      Crawford: J7
      Wright: I7
      Howe: I7
      Newton: L11
      Tompkins: L11
    losses: {Buford: 3, Wadsworth: 4, Birney: 3, Barlow: 2, Schurz: 1, Geary: 2, Ayres: 2, Williams: 1, Hays: 1, Gregg: 3}
    gone: {Buford: destroyed, Wadsworth: destroyed, Calef: removed, Doubleday: removed, Gregg: destroyed}
    entering: [Newton, Tompkins]
    points: {combat: 10}
    casualties: 22
    seen:
      Lee: {at: J6, turn: 23, strength: 0}
      Early: {at: H5, turn: 23, strength: 1}
      Rodes: {at: J6, turn: 23, strength: 8}
      Anderson: {at: G7, turn: 23, strength: 5}
      Johnson: {at: I5, turn: 23, strength: 6}
      Brown: {at: H5, turn: 23, strength: 3}
      Hood: {at: I5, turn: 23, strength: 5}
      McLaws: {at: F7, turn: 23, strength: 6}
      Alexander: {at: H5, turn: 23, strength: 3}
    control:
      E3: confederate
      F4: confederate
      H6: union
      G11: union
      G7: confederate
      J6: confederate
      I9: union
      H4: union
      K4: union
      F10: union
      E7: union
      F11: union
      G12: union
  confederate:
    at: {Lee: J6, Rodes: J6, Early: H5, Anderson: G7, Johnson: I5, Brown: H5, Hood: I5, McLaws: F7, Alexander: H5}
    losses: {Heth: 7, Pender: 1, Pegram: 3, Anderson: 2, Hood: 2, McLaws: 1, Early: 4}
    gone: {Pender: exited, Pegram: destroyed, Heth: destroyed}
    points: {combat: 10, exits: 12}
    casualties: 20
    seen:
      Calef: {at: H10, turn: 7, strength: 1}
      Barlow: {at: I6, turn: 16, strength: 1}
      Schurz: {at: J8, turn: 15, strength: 2}
      Osborn: {at: H6, turn: 23, strength: 2}
      Robinson: {at: H8, turn: 23, strength: 3}
      Wainwright: {at: H12, turn: 12, strength: 2}
      Geary: {at: C7, turn: 20, strength: 2}
      Williams: {at: G6, turn: 23, strength: 4}
      Birney: {at: I7, turn: 23, strength: 2}
      Ayres: {at: H4, turn: 23, strength: 2}
      Barnes: {at: H4, turn: 23, strength: 3}
      Hays: {at: H6, turn: 23, strength: 3}
      Hazard: {at: G5, turn: 23, strength: 2}
      Caldwell: {at: G6, turn: 23, strength: 3}
      Tyler: {at: G5, turn: 23, strength: 5}
      Meade: {at: I7, turn: 23, strength: 0}
      McGilvery: {at: G5, turn: 23, strength: 4}
      Crawford: {at: J7, turn: 23, strength: 3}
      Steinwehr: {at: H6, turn: 23, strength: 3}
      Howe: {at: I7, turn: 23, strength: 4}
      Wright: {at: I7, turn: 23, strength: 4}
    control:
      E3: confederate
      F4: confederate
      H6: union
      H4: union
      G7: confederate
      J6: confederate
      F10: confederate
      G11: union
      I9: union
      K4: union
control:
  E3: confederate
  F4: confederate
  H6: union
  G11: union
  H4: union
  G7: confederate
  J6: confederate
  F10: union
  I9: union
  K4: union
  E7: union
  F11: union
  G12: union
public_control:
  E3: confederate
  F4: confederate
  H6: union
  G7: confederate
  G11: union
  J6: confederate
  I9: union
  H4: union
