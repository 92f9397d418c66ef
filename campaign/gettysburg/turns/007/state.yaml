# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
turn: 7
sides:
  union:
    at:
      Calef: H10
      Robinson: G11
      Doubleday: G11
      Wainwright: G11
      Schurz: H9
      Barlow: H9
      Steinwehr: J12
      Osborn: H12
    losses: {Buford: 3, Wadsworth: 4}
    gone: {Buford: destroyed, Wadsworth: destroyed}
    casualties: 7
    seen:
      Heth: {at: H8, turn: 7, strength: 4}
      Pegram: {at: G5, turn: 5, strength: 3}
      Lee: {at: H6, turn: 5, strength: 0}
      Pender: {at: K10, turn: 7, strength: 6}
    control: {E3: confederate, F4: confederate, H6: confederate, G11: union}
  confederate:
    at: {Heth: H8, Pegram: I5, Pender: K10, Lee: I5, Rodes: I5}
    losses: {Heth: 3, Pender: 1}
    points: {combat: 7}
    casualties: 4
    seen:
      Calef: {at: H10, turn: 7, strength: 1}
      Barlow: {at: H9, turn: 7, strength: 3}
      Schurz: {at: H9, turn: 7, strength: 3}
    control: {E3: confederate, F4: confederate, H6: confederate, H4: confederate}
control: {E3: confederate, F4: confederate, H6: confederate, G11: union, H4: confederate}
public_control: {E3: confederate, F4: confederate, H6: confederate}
