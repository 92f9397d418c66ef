# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
turn: 24
sides:
  union:
    at:
      Calef: I6
      Wadsworth: J10
      Wainwright: I6
      Schurz: J6
      Steinwehr: G3
      Osborn: H12
      Williams: G11
      Geary: F7
      Humphreys: G3
      Caldwell: L11
      Gibbon: L11
      Ayres: F7
      Meade: G3
      Hays: G3
      Hazard: I7
      Tyler: I6
      Gregg: J6
      Wright: L11
      Howe: H6
      Newton: G11
      Tompkins: H10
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
      Geary: 2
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
    casualties: 36
    seen:
      Heth: {at: G5, turn: 24, strength: 1}
      Lee: {at: H4, turn: 24, strength: 0}
      Pender: {at: H4, turn: 24, strength: 3}
      Early: {at: G7, turn: 24, strength: 4}
      Johnson: {at: H4, turn: 24, strength: 4}
      McLaws: {at: H4, turn: 24, strength: 4}
      Alexander: {at: H3, turn: 24, strength: 3}
    control:
      E3: confederate
      F4: confederate
      H6: union
      G11: union
      H4: confederate
      G7: confederate
      J6: union
      K4: union
      G12: union
      F11: union
  confederate:
    at: {Heth: G5, Pender: H4, Lee: H4, Early: G7, Johnson: H4, McLaws: H4, Alexander: H3}
    losses: {Heth: 6, Pender: 4, Pegram: 3, Rodes: 3, Anderson: 4, Johnson: 2, Hood: 3, Early: 1, McLaws: 3}
    gone: {Anderson: exited, Brown: exited, Hood: exited, Rodes: exited, Pegram: destroyed}
    points: {combat: 14, exits: 30}
    casualties: 29
    seen:
      Calef: {at: I6, turn: 24, strength: 1}
      Wadsworth: {at: K10, turn: 22, strength: 1}
      Steinwehr: {at: G3, turn: 24, strength: 3}
      Geary: {at: F7, turn: 24, strength: 2}
      Williams: {at: I7, turn: 14, strength: 2}
      Wainwright: {at: I6, turn: 24, strength: 2}
      Schurz: {at: J6, turn: 23, strength: 2}
      Ayres: {at: F7, turn: 24, strength: 1}
      Barnes: {at: H6, turn: 21, strength: 3}
      Humphreys: {at: G3, turn: 24, strength: 3}
      Gibbon: {at: K10, turn: 22, strength: 1}
      Meade: {at: G3, turn: 24, strength: 0}
      McGilvery: {at: H8, turn: 21, strength: 4}
      Tyler: {at: I6, turn: 24, strength: 5}
      Caldwell: {at: L12, turn: 20, strength: 2}
      Hazard: {at: I7, turn: 24, strength: 2}
      Hays: {at: G3, turn: 24, strength: 3}
      Gregg: {at: J6, turn: 23, strength: 1}
      Howe: {at: H6, turn: 24, strength: 3}
    control: {E3: confederate, F4: confederate, H6: union, H4: confederate, G7: confederate, J6: union, K4: union}
control:
  E3: confederate
  F4: confederate
  H6: union
  G11: union
  H4: confederate
  G7: confederate
  J6: union
  K4: union
  G12: union
  F11: union
public_control: {E3: confederate, F4: confederate, H6: union, H4: confederate, G7: confederate, J6: union}
