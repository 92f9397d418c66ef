# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
turn: 29
sides:
  union:
    at:
      Robinson: F7
      Wainwright: H12
      Schurz: G11
      Barlow: L11
      Steinwehr: H11
      Osborn: H7
      Williams: F8
      Geary: F2
      Birney: L11
      Humphreys: F6
      Caldwell: F6
      Gibbon: F6
      Barnes: F2
      Ayres: F2
      Meade: G8
      Hays: K10
      Hazard: F7
      Tyler: F7
      McGilvery: G8
      Crawford: J6
      Wright: I9
      Howe: L11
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
      Williams: 3
      Hays: 2
      Gregg: 3
      Barnes: 1
      Howe: 1
      Newton: 2
      Steinwehr: 1
      Wright: 1
      Humphreys: 1
      Gibbon: 1
      Robinson: 1
    gone: {Buford: destroyed, Wadsworth: destroyed, Calef: removed, Doubleday: removed, Gregg: destroyed}
    points: {combat: 12}
    casualties: 34
    seen:
      Lee: {at: G7, turn: 29, strength: 0}
      Early: {at: H6, turn: 29, strength: 1}
      Rodes: {at: G7, turn: 29, strength: 5}
      Anderson: {at: F10, turn: 27, strength: 2}
      Johnson: {at: H6, turn: 29, strength: 4}
      Brown: {at: G6, turn: 29, strength: 3}
      Hood: {at: H4, turn: 25, strength: 5}
      McLaws: {at: G7, turn: 29, strength: 4}
      Alexander: {at: G6, turn: 29, strength: 3}
      Stuart: {at: F5, turn: 29, strength: 3}
      Pickett: {at: E3, turn: 29, strength: 6}
    glimpses: {H4: {turn: 29}}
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
      Rodes: G7
      Early: H6
      Anderson: D11
      Johnson: H6
      Brown: G6
      Hood: H4
      McLaws: G7
      Alexander: G6
      Stuart: F5
      Pickett: E3
    losses:
      Heth: 7
      Pender: 1
      Pegram: 3
      Anderson: 5
      Hood: 2
      McLaws: 3
      Early: 4
      Rodes: 3
      Johnson: 2
      Stuart: 3
      Beckham: 2
    gone: {Pender: exited, Pegram: destroyed, Heth: destroyed, Beckham: destroyed}
    points: {combat: 10, exits: 12}
    casualties: 35
    seen:
      Calef: {at: H10, turn: 7, strength: 1}
      Barlow: {at: I6, turn: 16, strength: 1}
      Schurz: {at: G11, turn: 27, strength: 2}
      Osborn: {at: H7, turn: 29, strength: 2}
      Robinson: {at: F7, turn: 29, strength: 2}
      Wainwright: {at: H12, turn: 27, strength: 2}
      Geary: {at: F2, turn: 29, strength: 2}
      Williams: {at: F8, turn: 29, strength: 2}
      Birney: {at: I7, turn: 23, strength: 2}
      Ayres: {at: F2, turn: 29, strength: 2}
      Barnes: {at: F2, turn: 29, strength: 2}
      Hays: {at: K9, turn: 28, strength: 2}
      Hazard: {at: F7, turn: 29, strength: 2}
      Caldwell: {at: F6, turn: 29, strength: 3}
      Tyler: {at: F7, turn: 29, strength: 5}
      Meade: {at: G8, turn: 29, strength: 0}
      McGilvery: {at: G8, turn: 29, strength: 4}
      Crawford: {at: J6, turn: 25, strength: 3}
      Steinwehr: {at: I7, turn: 26, strength: 2}
      Howe: {at: K9, turn: 28, strength: 3}
      Wright: {at: I7, turn: 28, strength: 3}
      Tompkins: {at: G8, turn: 29, strength: 4}
      Newton: {at: J6, turn: 25, strength: 3}
      Gibbon: {at: F6, turn: 29, strength: 3}
      Humphreys: {at: F6, turn: 29, strength: 4}
    glimpses: {J6: {turn: 29}}
    control:
      E3: confederate
      F4: confederate
      H6: confederate
      H4: confederate
      G7: confederate
      J6: union
      F10: confederate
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
  F10: confederate
