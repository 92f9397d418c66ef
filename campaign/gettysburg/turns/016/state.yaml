# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
turn: 16
sides:
  union:
    at:
      Calef: I5
      Wadsworth: L11
      Doubleday: F8
      Wainwright: I5
      Schurz: H9
      Steinwehr: H12
      Osborn: H12
      Williams: H9
      Geary: H9
      Birney: G11
      Humphreys: H5
      Caldwell: L11
      Gibbon: L11
      Barnes: H5
      Ayres: H5
      Meade: L11
      Hays: H12
    losses: {Buford: 3, Wadsworth: 3, Barlow: 3, Williams: 3, Robinson: 3, Humphreys: 1}
    gone: {Buford: destroyed, Barlow: destroyed, Robinson: destroyed}
    roads: {Caldwell: Baltimore Turnpike, Gibbon: Baltimore Turnpike, Hays: Taneytown Road, Meade: Baltimore Turnpike}
    casualties: 16
    seen:
      Heth: {at: G7, turn: 16, strength: 5}
      Pegram: {at: I6, turn: 16, strength: 2}
      Lee: {at: I6, turn: 15, strength: 0}
      Pender: {at: J6, turn: 16, strength: 5}
      Rodes: {at: I6, turn: 15, strength: 6}
      Early: {at: H7, turn: 15, strength: 5}
      Anderson: {at: H6, turn: 16, strength: 5}
      Johnson: {at: I6, turn: 15, strength: 5}
      Brown: {at: I6, turn: 16, strength: 3}
      Hood: {at: I6, turn: 16, strength: 7}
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
      Pegram: I6
      Pender: J6
      Lee: I7
      Rodes: I7
      Early: I7
      Anderson: H6
      Johnson: I7
      Brown: I6
      Hood: I6
      McLaws: E3
      Alexander: A1
    losses: {Heth: 2, Pender: 2, Pegram: 1, Rodes: 2, Anderson: 2, Johnson: 1}
    entering: [Alexander]
    points: {combat: 9}
    casualties: 10
    seen:
      Calef: {at: I5, turn: 16, strength: 1}
      Wadsworth: {at: L10, turn: 8, strength: 1}
      Steinwehr: {at: G9, turn: 11, strength: 3}
      Geary: {at: H8, turn: 15, strength: 4}
      Williams: {at: I7, turn: 14, strength: 2}
      Wainwright: {at: I5, turn: 16, strength: 2}
      Doubleday: {at: F8, turn: 16, strength: 5}
      Schurz: {at: I7, turn: 15, strength: 3}
      Ayres: {at: H5, turn: 16, strength: 4}
      Barnes: {at: H5, turn: 16, strength: 3}
      Humphreys: {at: H5, turn: 16, strength: 4}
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
