# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
turn: 26
sides:
  union:
    at:
      Robinson: G7
      Wainwright: H12
      Schurz: G11
      Barlow: L11
      Steinwehr: I7
      Osborn: I7
      Williams: G7
      Geary: F2
      Birney: J8
      Humphreys: G11
      Caldwell: G7
      Gibbon: G11
      Barnes: F2
      Ayres: F2
      Meade: H7
      Hays: I7
      Hazard: H7
      Tyler: F6
      McGilvery: H7
      Crawford: J6
      Wright: J6
      Howe: J8
      Newton: J6
      Tompkins: H7
    losses:
      Buford: 3
      Wadsworth: 4
      Birney: 3
      Barlow: 2
      Schurz: 1
      Geary: 2
      Ayres: 2
      Williams: 1
      Hays: 2
      Gregg: 3
      Barnes: 1
      Howe: 1
      Newton: 2
      Steinwehr: 1
    gone: {Buford: destroyed, Wadsworth: destroyed, Calef: removed, Doubleday: removed, Gregg: destroyed}
    points: {combat: 10}
    casualties: 28
    seen:
      Lee: {at: H6, turn: 26, strength: 0}
      Early: {at: H5, turn: 25, strength: 1}
      Rodes: {at: H6, turn: 26, strength: 5}
      Anderson: {at: F8, turn: 26, strength: 4}
      Johnson: {at: H6, turn: 26, strength: 5}
      Brown: {at: H5, turn: 26, strength: 3}
      Hood: {at: H4, turn: 25, strength: 5}
      McLaws: {at: H6, turn: 26, strength: 5}
      Alexander: {at: H5, turn: 26, strength: 3}
    glimpses: {H4: {turn: 26}, H5: {turn: 26}}
    control:
      E3: union
      F4: union
      H6: confederate
      G11: union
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
      Lee: H6
      Rodes: H6
      Early: H5
      Anderson: F8
      Johnson: H6
      Brown: H5
      Hood: H4
      McLaws: H6
      Alexander: H5
      Stuart: H1
      Beckham: H1
    losses: {Heth: 7, Pender: 1, Pegram: 3, Anderson: 3, Hood: 2, McLaws: 2, Early: 4, Rodes: 3, Johnson: 1}
    gone: {Pender: exited, Pegram: destroyed, Heth: destroyed}
    entering: [Stuart, Beckham]
    points: {combat: 10, exits: 12}
    casualties: 26
    seen:
      Calef: {at: H10, turn: 7, strength: 1}
      Barlow: {at: I6, turn: 16, strength: 1}
      Schurz: {at: J8, turn: 15, strength: 2}
      Osborn: {at: I7, turn: 26, strength: 2}
      Robinson: {at: G7, turn: 26, strength: 3}
      Wainwright: {at: H12, turn: 12, strength: 2}
      Geary: {at: C7, turn: 20, strength: 2}
      Williams: {at: G7, turn: 26, strength: 4}
      Birney: {at: I7, turn: 23, strength: 2}
      Ayres: {at: G3, turn: 24, strength: 2}
      Barnes: {at: G3, turn: 24, strength: 2}
      Hays: {at: I7, turn: 26, strength: 2}
      Hazard: {at: H7, turn: 26, strength: 2}
      Caldwell: {at: G7, turn: 26, strength: 3}
      Tyler: {at: F6, turn: 26, strength: 5}
      Meade: {at: H7, turn: 26, strength: 0}
      McGilvery: {at: H7, turn: 26, strength: 4}
      Crawford: {at: J6, turn: 25, strength: 3}
      Steinwehr: {at: I7, turn: 26, strength: 2}
      Howe: {at: J7, turn: 24, strength: 3}
      Wright: {at: J6, turn: 25, strength: 4}
      Tompkins: {at: H7, turn: 26, strength: 4}
      Newton: {at: J6, turn: 25, strength: 3}
    glimpses: {F2: {turn: 26}, F6: {turn: 26}, J6: {turn: 26}, J8: {turn: 26}}
    control:
      E3: confederate
      F4: confederate
      H6: confederate
      H4: confederate
      G7: union
      J6: union
      F10: confederate
      G11: union
      I9: union
      K4: union
control:
  E3: union
  F4: union
  H6: confederate
  G11: union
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
  H6: confederate
  G7: union
  G11: union
  J6: union
  I9: union
  H4: confederate
