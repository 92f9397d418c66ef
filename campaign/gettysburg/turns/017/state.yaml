# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
turn: 17
sides:
  union:
    at:
      Calef: I4
      Wadsworth: L11
      Doubleday: H5
      Wainwright: I4
      Schurz: H9
      Steinwehr: H12
      Osborn: H12
      Williams: H9
      Geary: G7
      Birney: G11
      Humphreys: G7
      Caldwell: L11
      Gibbon: J8
      Barnes: G7
      Ayres: H5
      Meade: J8
      Hays: H12
      Hazard: L11
    losses: {Buford: 3, Wadsworth: 3, Barlow: 3, Williams: 3, Robinson: 3, Humphreys: 1, Doubleday: 1, Gibbon: 3}
    gone: {Buford: destroyed, Barlow: destroyed, Robinson: destroyed}
    entering: [Hazard]
    roads:
      Caldwell: Baltimore Turnpike
      Gibbon: Baltimore Turnpike
      Hays: Taneytown Road
      Meade: Baltimore Turnpike
      Hazard: Baltimore Turnpike
      Tyler: Baltimore Turnpike
    casualties: 20
    seen:
      Heth: {at: F8, turn: 17, strength: 5}
      Pegram: {at: I6, turn: 17, strength: 2}
      Lee: {at: I7, turn: 17, strength: 0}
      Pender: {at: J6, turn: 16, strength: 5}
      Rodes: {at: I7, turn: 17, strength: 5}
      Early: {at: I7, turn: 17, strength: 5}
      Anderson: {at: H6, turn: 17, strength: 4}
      Johnson: {at: I7, turn: 17, strength: 5}
      Brown: {at: I6, turn: 17, strength: 3}
      Hood: {at: I5, turn: 17, strength: 6}
      McLaws: {at: H4, turn: 17, strength: 7}
    control:
      E3: confederate
      F4: confederate
      H6: confederate
      G11: union
      H4: confederate
      G7: union
      J6: confederate
      K4: union
  confederate:
    at:
      Heth: F8
      Pegram: I6
      Pender: J6
      Lee: I7
      Rodes: I7
      Early: I7
      Anderson: H6
      Johnson: I7
      Brown: I6
      Hood: I5
      McLaws: H4
      Alexander: E3
    losses: {Heth: 2, Pender: 2, Pegram: 1, Rodes: 3, Anderson: 3, Johnson: 1, Hood: 1}
    points: {combat: 9}
    casualties: 13
    seen:
      Calef: {at: I4, turn: 17, strength: 1}
      Wadsworth: {at: L10, turn: 8, strength: 1}
      Steinwehr: {at: G9, turn: 11, strength: 3}
      Geary: {at: G7, turn: 17, strength: 4}
      Williams: {at: I7, turn: 14, strength: 2}
      Wainwright: {at: I4, turn: 17, strength: 2}
      Doubleday: {at: H5, turn: 17, strength: 4}
      Schurz: {at: I7, turn: 15, strength: 3}
      Ayres: {at: H5, turn: 17, strength: 4}
      Barnes: {at: G7, turn: 17, strength: 3}
      Humphreys: {at: G7, turn: 17, strength: 4}
      Gibbon: {at: J8, turn: 17, strength: 1}
      Meade: {at: J8, turn: 17, strength: 0}
    control: {E3: confederate, F4: confederate, H6: confederate, H4: confederate, G7: union, J6: confederate, K4: union}
control:
  E3: confederate
  F4: confederate
  H6: confederate
  G11: union
  H4: confederate
  G7: union
  J6: confederate
  K4: union
public_control: {E3: confederate, F4: confederate, H6: confederate, H4: confederate, G7: union, J6: confederate}
