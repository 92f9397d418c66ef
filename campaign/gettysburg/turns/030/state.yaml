# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
turn: 30
sides:
  union:
    at:
      Calef: G5
      Wadsworth: K9
      Wainwright: J6
      Schurz: J6
      Steinwehr: I5
      Osborn: H12
      Williams: G11
      Humphreys: G6
      Caldwell: G7
      Gibbon: L11
      Ayres: H6
      Meade: H5
      Hays: H6
      Hazard: H6
      Tyler: H5
      Gregg: J6
      Wright: G7
      Howe: G6
      Newton: G11
      Tompkins: H5
      Kilpatrick: L11
      Robertson: L11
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
      Howe: 2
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
    entering: [Kilpatrick, Robertson]
    roads:
      Caldwell: Baltimore Turnpike
      Gibbon: Baltimore Turnpike
      Hays: Taneytown Road
      Meade: Baltimore Turnpike
      Hazard: Baltimore Turnpike
      Tyler: Taneytown Road
      Newton: Taneytown Road
      Tompkins: Taneytown Road
    points: {combat: 10}
    casualties: 39
    seen:
      Heth: {at: I6, turn: 30, strength: 1}
      Lee: {at: F7, turn: 30, strength: 0}
      Early: {at: F7, turn: 30, strength: 2}
      Johnson: {at: F6, turn: 30, strength: 2}
      McLaws: {at: F7, turn: 30, strength: 3}
      Alexander: {at: F7, turn: 30, strength: 1}
      Stuart: {at: H4, turn: 30, strength: 6}
      Pickett: {at: H4, turn: 30, strength: 5}
      Beckham: {at: H3, turn: 30, strength: 2}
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
      I9: union
  confederate:
    at: {Heth: I6, Lee: F7, Early: F7, Johnson: F6, McLaws: F7, Alexander: F7, Stuart: H4, Beckham: H3, Pickett: H4}
    losses:
      Heth: 6
      Pender: 7
      Pegram: 3
      Rodes: 3
      Anderson: 4
      Johnson: 4
      Hood: 3
      Early: 3
      McLaws: 4
      Alexander: 2
      Pickett: 1
    gone: {Anderson: exited, Brown: exited, Hood: exited, Rodes: exited, Pegram: destroyed, Pender: destroyed}
    points: {combat: 18, exits: 30}
    casualties: 40
    seen:
      Calef: {at: G5, turn: 30, strength: 1}
      Wadsworth: {at: K10, turn: 22, strength: 1}
      Steinwehr: {at: I5, turn: 30, strength: 3}
      Williams: {at: I7, turn: 14, strength: 2}
      Wainwright: {at: J6, turn: 30, strength: 2}
      Schurz: {at: J6, turn: 30, strength: 2}
      Ayres: {at: H6, turn: 30, strength: 1}
      Barnes: {at: H6, turn: 21, strength: 3}
      Humphreys: {at: G6, turn: 30, strength: 3}
      Gibbon: {at: K10, turn: 22, strength: 1}
      Meade: {at: H5, turn: 30, strength: 0}
      McGilvery: {at: H8, turn: 21, strength: 4}
      Tyler: {at: H5, turn: 30, strength: 5}
      Caldwell: {at: G7, turn: 30, strength: 2}
      Hazard: {at: H6, turn: 30, strength: 2}
      Hays: {at: H6, turn: 30, strength: 3}
      Gregg: {at: J6, turn: 30, strength: 1}
      Howe: {at: G6, turn: 30, strength: 2}
      Tompkins: {at: H5, turn: 30, strength: 4}
      Wright: {at: G7, turn: 30, strength: 4}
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
  I9: union
public_control: {E3: confederate, F4: confederate, H6: union, H4: confederate, G7: union, J6: union}
