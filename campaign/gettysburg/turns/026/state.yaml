# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
turn: 26
sides:
  union:
    at:
      Calef: H6
      Wadsworth: J8
      Wainwright: I6
      Schurz: J6
      Steinwehr: H3
      Osborn: H12
      Williams: G11
      Geary: F7
      Humphreys: H3
      Caldwell: G7
      Gibbon: L11
      Ayres: F7
      Meade: H3
      Hays: H3
      Hazard: H6
      Tyler: I6
      Gregg: J6
      Wright: G7
      Howe: H6
      Newton: G11
      Tompkins: H8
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
      Geary: 3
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
    casualties: 37
    seen:
      Heth: {at: H4, turn: 26, strength: 1}
      Lee: {at: H4, turn: 26, strength: 0}
      Pender: {at: H4, turn: 26, strength: 3}
      Early: {at: F8, turn: 26, strength: 3}
      Johnson: {at: H4, turn: 26, strength: 3}
      McLaws: {at: H5, turn: 26, strength: 3}
      Alexander: {at: I3, turn: 26, strength: 2}
    control:
      E3: confederate
      F4: confederate
      H6: union
      G11: union
      H4: confederate
      G7: union
      J6: union
      K4: union
      G12: union
      F11: union
  confederate:
    at: {Heth: H4, Pender: H4, Lee: H4, Early: F8, Johnson: H4, McLaws: H5, Alexander: I3, Stuart: H1, Beckham: H1}
    losses: {Heth: 6, Pender: 4, Pegram: 3, Rodes: 3, Anderson: 4, Johnson: 3, Hood: 3, Early: 2, McLaws: 4, Alexander: 1}
    gone: {Anderson: exited, Brown: exited, Hood: exited, Rodes: exited, Pegram: destroyed}
    entering: [Stuart, Beckham]
    points: {combat: 14, exits: 30}
    casualties: 33
    seen:
      Calef: {at: H6, turn: 26, strength: 1}
      Wadsworth: {at: K10, turn: 22, strength: 1}
      Steinwehr: {at: H3, turn: 26, strength: 3}
      Geary: {at: F7, turn: 26, strength: 1}
      Williams: {at: I7, turn: 14, strength: 2}
      Wainwright: {at: I6, turn: 26, strength: 2}
      Schurz: {at: J6, turn: 23, strength: 2}
      Ayres: {at: F7, turn: 26, strength: 1}
      Barnes: {at: H6, turn: 21, strength: 3}
      Humphreys: {at: H3, turn: 26, strength: 3}
      Gibbon: {at: K10, turn: 22, strength: 1}
      Meade: {at: H3, turn: 26, strength: 0}
      McGilvery: {at: H8, turn: 21, strength: 4}
      Tyler: {at: I6, turn: 26, strength: 5}
      Caldwell: {at: G7, turn: 26, strength: 2}
      Hazard: {at: H6, turn: 26, strength: 2}
      Hays: {at: H3, turn: 26, strength: 3}
      Gregg: {at: J6, turn: 23, strength: 1}
      Howe: {at: H6, turn: 26, strength: 3}
      Tompkins: {at: H8, turn: 26, strength: 4}
      Wright: {at: G7, turn: 26, strength: 4}
    control: {E3: confederate, F4: confederate, H6: union, H4: confederate, G7: union, J6: union, K4: union}
control:
  E3: confederate
  F4: confederate
  H6: union
  G11: union
  H4: confederate
  G7: union
  J6: union
  K4: union
  G12: union
  F11: union
public_control: {E3: confederate, F4: confederate, H6: union, H4: confederate, G7: union, J6: union}
