# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
turn: 10
sides:
  union:
    at:
      Calef: K10
      Wadsworth: K9
      Robinson: H8
      Doubleday: G11
      Wainwright: I10
      Schurz: L11
      Steinwehr: G8
      Osborn: H12
      Williams: L11
      Geary: L11
      Birney: E12
    losses: {Buford: 3, Wadsworth: 3, Barlow: 3}
    gone: {Buford: destroyed, Barlow: destroyed}
    entering: [Birney]
    casualties: 9
    seen:
      Heth: {at: G7, turn: 10, strength: 5}
      Pegram: {at: H6, turn: 10, strength: 3}
      Lee: {at: G7, turn: 10, strength: 0}
      Pender: {at: H5, turn: 9, strength: 5}
      Rodes: {at: G7, turn: 10, strength: 8}
      Early: {at: G7, turn: 10, strength: 5}
    control: {E3: confederate, F4: confederate, H6: confederate, G11: union, H4: confederate, G7: confederate}
  confederate:
    at: {Heth: G7, Pegram: H6, Pender: J6, Lee: G7, Rodes: G7, Early: G7, Anderson: A1}
    losses: {Heth: 2, Pender: 2}
    entering: [Anderson]
    points: {combat: 6}
    casualties: 4
    seen:
      Calef: {at: L10, turn: 8, strength: 1}
      Wadsworth: {at: L10, turn: 8, strength: 1}
      Steinwehr: {at: G8, turn: 10, strength: 3}
      Robinson: {at: H8, turn: 10, strength: 3}
    control: {E3: confederate, F4: confederate, H6: confederate, H4: confederate, G7: confederate, J6: confederate}
control:
  E3: confederate
  F4: confederate
  H6: confederate
  G11: union
  H4: confederate
  G7: confederate
  J6: confederate
public_control: {E3: confederate, F4: confederate, H6: confederate, H4: confederate, G7: confederate}
