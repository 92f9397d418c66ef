# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
turn: 23
sides:
  union:
    at:
      Calef: I6
      Wadsworth: J10
      Wainwright: I6
      Schurz: J6
      Steinwehr: H4
      Osborn: H12
      Williams: G11
      Geary: F7
      Humphreys: H4
      Caldwell: L11
      Gibbon: K10
      Ayres: F7
      Meade: H4
      Hays: H4
      Hazard: I7
      Tyler: I6
      Gregg: J6
      Wright: L11
      Howe: L11
      Newton: H12
      Tompkins: H12
    losses:
      Buford: 3
      Wadsworth: 3
      Barlow: 3
      Williams: 3
      Robinson: 3
      Humphreys: 1
      Doubleday: 5
      Gibbon: 3
      Ayres: 3
      Geary: 2
      Schurz: 1
      Caldwell: 1
      Hays: 1
      Gregg: 2
    gone:
      Buford: destroyed
      Barlow: destroyed
      Robinson: destroyed
      Barnes: removed
      Birney: removed
      Crawford: removed
      McGilvery: removed
      Doubleday: destroyed
    entering: [Newton, Tompkins]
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
    casualties: 34
    seen:
      Heth: {at: H6, turn: 23, strength: 4}
      Lee: {at: G7, turn: 23, strength: 0}
      Pender: {at: J5, turn: 23, strength: 3}
      Early: {at: G7, turn: 23, strength: 4}
      Johnson: {at: G7, turn: 23, strength: 4}
      McLaws: {at: G7, turn: 23, strength: 5}
      Alexander: {at: H3, turn: 23, strength: 3}
    control:
      E3: confederate
      F4: confederate
      H6: confederate
      G11: union
      H4: union
      G7: confederate
      J6: union
      K4: union
      G12: union
      F11: union
  confederate:
    at: {Heth: H6, Pender: J5, Lee: G7, Early: G7, Johnson: G7, McLaws: G7, Alexander: H3}
    losses: {Heth: 3, Pender: 4, Pegram: 3, Rodes: 3, Anderson: 4, Johnson: 2, Hood: 3, Early: 1, McLaws: 2}
    gone: {Anderson: exited, Brown: exited, Hood: exited, Rodes: exited, Pegram: destroyed}
    points: {combat: 14, exits: 30}
    casualties: 25
    seen:
      Calef: {at: I6, turn: 23, strength: 1}
      Wadsworth: {at: K10, turn: 22, strength: 1}
      Steinwehr: {at: H4, turn: 23, strength: 3}
      Geary: {at: F7, turn: 23, strength: 2}
      Williams: {at: I7, turn: 14, strength: 2}
      Wainwright: {at: I6, turn: 23, strength: 2}
      Schurz: {at: J6, turn: 23, strength: 2}
      Ayres: {at: F7, turn: 23, strength: 1}
      Barnes: {at: H6, turn: 21, strength: 3}
      Humphreys: {at: H4, turn: 23, strength: 4}
      Gibbon: {at: K10, turn: 22, strength: 1}
      Meade: {at: H4, turn: 23, strength: 0}
      McGilvery: {at: H8, turn: 21, strength: 4}
      Tyler: {at: I6, turn: 23, strength: 5}
      Caldwell: {at: L12, turn: 20, strength: 2}
      Hazard: {at: I7, turn: 23, strength: 2}
      Hays: {at: H4, turn: 23, strength: 3}
      Gregg: {at: J6, turn: 23, strength: 1}
    control: {E3: confederate, F4: confederate, H6: confederate, H4: union, G7: confederate, J6: union, K4: union}
control:
  E3: confederate
  F4: confederate
  H6: confederate
  G11: union
  H4: union
  G7: confederate
  J6: union
  K4: union
  G12: union
  F11: union
public_control: {E3: confederate, F4: confederate, H6: confederate, H4: union, G7: confederate, J6: union}
