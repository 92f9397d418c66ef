# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
turn: 28
sides:
  union:
    at:
      Robinson: G7
      Wainwright: H12
      Schurz: G11
      Barlow: L11
      Steinwehr: F10
      Osborn: H7
      Williams: G7
      Geary: F2
      Birney: L11
      Humphreys: F10
      Caldwell: G7
      Gibbon: F10
      Barnes: F2
      Ayres: F2
      Meade: G8
      Hays: K9
      Hazard: G8
      Tyler: F7
      McGilvery: G8
      Crawford: J6
      Wright: I7
      Howe: K9
      Newton: J6
      Tompkins: G8
    losses:
      Buford: 3
      Wadsworth: 4
      Birney: 3
      Barlow: 2
      Schurz: 1
      Geary: 2
      Ayres: 2
      Williams: 2
      Hays: 2
      Gregg: 3
      Barnes: 1
      Howe: 1
      Newton: 2
      Steinwehr: 1
      Wright: 1
    gone: {Buford: destroyed, Wadsworth: destroyed, Calef: removed, Doubleday: removed, Gregg: destroyed}
    points: {combat: 12}
    casualties: 30
    seen:
      Lee: {at: H8, turn: 28, strength: 0}
      Early: {at: H6, turn: 28, strength: 1}
      Rodes: {at: H6, turn: 28, strength: 5}
      Anderson: {at: F10, turn: 27, strength: 2}
      Johnson: {at: H6, turn: 28, strength: 4}
      Brown: {at: G6, turn: 28, strength: 3}
      Hood: {at: H4, turn: 25, strength: 5}
      McLaws: {at: H8, turn: 28, strength: 5}
      Alexander: {at: G6, turn: 28, strength: 3}
      Stuart: {at: F6, turn: 28, strength: 5}
    glimpses: {H4: {turn: 28}}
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
      Lee: H8
      Rodes: H6
      Early: H6
      Anderson: D11
      Johnson: H6
      Brown: G6
      Hood: H4
      McLaws: H8
      Alexander: G6
      Stuart: F6
      Pickett: A1
    losses:
      Heth: 7
      Pender: 1
      Pegram: 3
      Anderson: 5
      Hood: 2
      McLaws: 2
      Early: 4
      Rodes: 3
      Johnson: 2
      Stuart: 1
      Beckham: 2
    gone: {Pender: exited, Pegram: destroyed, Heth: destroyed, Beckham: destroyed}
    entering: [Pickett]
    points: {combat: 10, exits: 12}
    casualties: 32
    seen:
      Calef: {at: H10, turn: 7, strength: 1}
      Barlow: {at: I6, turn: 16, strength: 1}
      Schurz: {at: G11, turn: 27, strength: 2}
      Osborn: {at: H7, turn: 28, strength: 2}
      Robinson: {at: G7, turn: 28, strength: 3}
      Wainwright: {at: H12, turn: 27, strength: 2}
      Geary: {at: C7, turn: 20, strength: 2}
      Williams: {at: G7, turn: 28, strength: 3}
      Birney: {at: I7, turn: 23, strength: 2}
      Ayres: {at: G3, turn: 24, strength: 2}
      Barnes: {at: G3, turn: 24, strength: 2}
      Hays: {at: K9, turn: 28, strength: 2}
      Hazard: {at: G8, turn: 28, strength: 2}
      Caldwell: {at: G7, turn: 28, strength: 3}
      Tyler: {at: F7, turn: 28, strength: 5}
      Meade: {at: G8, turn: 28, strength: 0}
      McGilvery: {at: G8, turn: 28, strength: 4}
      Crawford: {at: J6, turn: 25, strength: 3}
      Steinwehr: {at: I7, turn: 26, strength: 2}
      Howe: {at: K9, turn: 28, strength: 3}
      Wright: {at: I7, turn: 28, strength: 3}
      Tompkins: {at: G8, turn: 28, strength: 4}
      Newton: {at: J6, turn: 25, strength: 3}
      Gibbon: {at: G11, turn: 27, strength: 4}
      Humphreys: {at: G11, turn: 27, strength: 5}
    glimpses: {F2: {turn: 26}, J6: {turn: 28}}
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
  F10: confederate
