# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
turn: 15
sides:
  union:
    at:
      Calef: J5
      Wadsworth: L11
      Doubleday: H8
      Wainwright: J5
      Schurz: I7
      Steinwehr: H12
      Osborn: H12
      Williams: H10
      Geary: H8
      Birney: G11
      Humphreys: F9
      Caldwell: L11
      Gibbon: L11
      Barnes: K4
      Ayres: J3
      Meade: L11
      Hays: H12
    losses: {Buford: 3, Wadsworth: 3, Barlow: 3, Williams: 3, Robinson: 3}
    gone: {Buford: destroyed, Barlow: destroyed, Robinson: destroyed}
    entering: [Hays]
    roads: {Caldwell: Baltimore Turnpike, Gibbon: Baltimore Turnpike, Hays: Taneytown Road, Meade: Baltimore Turnpike}
    casualties: 15
    seen:
      Heth: {at: G7, turn: 15, strength: 5}
      Pegram: {at: H5, turn: 15, strength: 2}
      Lee: {at: I6, turn: 15, strength: 0}
      Pender: {at: J6, turn: 15, strength: 5}
      Rodes: {at: I6, turn: 15, strength: 6}
      Early: {at: H7, turn: 15, strength: 5}
      Anderson: {at: H6, turn: 15, strength: 5}
      Johnson: {at: I6, turn: 15, strength: 5}
      Brown: {at: H5, turn: 15, strength: 3}
    control:
      E3: confederate
      F4: confederate
      H6: confederate
      G11: union
      H4: confederate
      G7: confederate
      J6: confederate
      K4: union
  confederate:
    at:
      Heth: G7
      Pegram: H5
      Pender: J6
      Lee: I6
      Rodes: I6
      Early: H7
      Anderson: H6
      Johnson: I6
      Brown: H5
      Hood: E3
      McLaws: A1
    losses: {Heth: 2, Pender: 2, Pegram: 1, Rodes: 2, Anderson: 2, Johnson: 1}
    entering: [McLaws]
    points: {combat: 9}
    casualties: 10
    seen:
      Calef: {at: J5, turn: 15, strength: 1}
      Wadsworth: {at: L10, turn: 8, strength: 1}
      Steinwehr: {at: G9, turn: 11, strength: 3}
      Geary: {at: H8, turn: 15, strength: 4}
      Williams: {at: I7, turn: 14, strength: 2}
      Wainwright: {at: J5, turn: 15, strength: 2}
      Doubleday: {at: H8, turn: 15, strength: 5}
      Schurz: {at: I7, turn: 15, strength: 3}
    glimpses: {K4: {turn: 15}}
    control:
      E3: confederate
      F4: confederate
      H6: confederate
      H4: confederate
      G7: confederate
      J6: confederate
      K4: union
control:
  E3: confederate
  F4: confederate
  H6: confederate
  G11: union
  H4: confederate
  G7: confederate
  J6: confederate
  K4: union
public_control: {E3: confederate, F4: confederate, H6: confederate, H4: confederate, G7: confederate, J6: confederate}
