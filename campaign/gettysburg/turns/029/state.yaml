# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
turn: 29
sides:
  union:
    at:
      Calef: G5
      Wadsworth: K9
      Wainwright: J6
      Schurz: J6
      Steinwehr: H4
      Osborn: H12
      Williams: G11
      Humphreys: H4
      Caldwell: G7
      Gibbon: L11
      Ayres: G7
      Meade: H4
      Hays: H6
      Hazard: H6
      Tyler: H4
      Gregg: J6
      Wright: G7
      Howe: H6
      Newton: G11
      Tompkins: J3
    losses:
      Buford: 3
      Wadsworth: 3
      Barlow: 3
      Williams: 3
      Robinson: 3
      Humphreys: 2
      Doubleday: 5
      Gibbon: 3
      Ayres: 3
      Geary: 4
      Schurz: 1
      Caldwell: 1
      Hays: 1
      Gregg: 2
      Howe: 1
    gone:
      Buford: destroyed
      Barlow: destroyed
      Robinson: destroyed
      Barnes: removed
      Birney: removed
      Crawford: removed
      McGilvery: removed
      Doubleday: destroyed
      Geary: destroyed
    roads:
      Caldwell: Baltimore Turnpike
      Gibbon: Baltimore Turnpike
      Hays: Taneytown Road
      Meade: Baltimore Turnpike
      Hazard: Baltimore Turnpike
      Tyler: Taneytown Road
      Newton: Taneytown Road
      Tompkins: Taneytown Road
    points: {combat: 3}
    casualties: 38
    seen:
      Heth: {at: I6, turn: 29, strength: 1}
      Lee: {at: F7, turn: 29, strength: 0}
      Pender: {at: I6, turn: 29, strength: 2}
      Early: {at: F7, turn: 29, strength: 2}
      Johnson: {at: F7, turn: 29, strength: 2}
      McLaws: {at: F7, turn: 29, strength: 3}
      Alexander: {at: G6, turn: 29, strength: 1}
      Stuart: {at: G3, turn: 29, strength: 6}
    control:
      E3: confederate
      F4: confederate
      H6: union
      G11: union
      H4: union
      G7: union
      J6: union
      K4: union
      G12: union
      F11: union
      I9: union
  confederate:
    at:
      Heth: I6
      Pender: I6
      Lee: F7
      Early: F7
      Johnson: F7
      McLaws: F7
      Alexander: G6
      Stuart: G3
      Beckham: H1
      Pickett: E3
    losses: {Heth: 6, Pender: 5, Pegram: 3, Rodes: 3, Anderson: 4, Johnson: 4, Hood: 3, Early: 3, McLaws: 4, Alexander: 2}
    gone: {Anderson: exited, Brown: exited, Hood: exited, Rodes: exited, Pegram: destroyed}
    points: {combat: 18, exits: 30}
    casualties: 37
    seen:
      Calef: {at: G5, turn: 29, strength: 1}
      Wadsworth: {at: K10, turn: 22, strength: 1}
      Steinwehr: {at: H4, turn: 29, strength: 3}
      Williams: {at: I7, turn: 14, strength: 2}
      Wainwright: {at: J6, turn: 29, strength: 2}
      Schurz: {at: J6, turn: 29, strength: 2}
      Ayres: {at: G7, turn: 29, strength: 1}
      Barnes: {at: H6, turn: 21, strength: 3}
      Humphreys: {at: H4, turn: 29, strength: 3}
      Gibbon: {at: K10, turn: 22, strength: 1}
      Meade: {at: H4, turn: 29, strength: 0}
      McGilvery: {at: H8, turn: 21, strength: 4}
      Tyler: {at: H4, turn: 29, strength: 5}
      Caldwell: {at: G7, turn: 29, strength: 2}
      Hazard: {at: H6, turn: 29, strength: 2}
      Hays: {at: H6, turn: 29, strength: 3}
      Gregg: {at: J6, turn: 29, strength: 1}
      Howe: {at: H6, turn: 29, strength: 3}
      Tompkins: {at: G5, turn: 28, strength: 4}
      Wright: {at: G7, turn: 29, strength: 4}
    control: {E3: confederate, F4: confederate, H6: union, H4: union, G7: union, J6: union, K4: union}
control:
  E3: confederate
  F4: confederate
  H6: union
  G11: union
  H4: union
  G7: union
  J6: union
  K4: union
  G12: union
  F11: union
  I9: union
public_control: {E3: confederate, F4: confederate, H6: union, H4: union, G7: union, J6: union}
