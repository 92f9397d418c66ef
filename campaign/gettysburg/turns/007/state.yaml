# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
turn: 7
sides:
  union:
    at:
      Calef: K9
      Wadsworth: K9
      Robinson: G11
      Doubleday: G11
      Wainwright: G11
      Schurz: J11
      Barlow: H5
      Steinwehr: H9
      Osborn: H12
    losses: {Buford: 3, Wadsworth: 3, Barlow: 2}
    gone: {Buford: destroyed}
    casualties: 8
    seen:
      Heth: {at: J8, turn: 7, strength: 5}
      Pegram: {at: H6, turn: 7, strength: 3}
      Lee: {at: J8, turn: 7, strength: 0}
      Pender: {at: J8, turn: 7, strength: 5}
      Rodes: {at: H4, turn: 7, strength: 8}
    control: {E3: confederate, F4: confederate, H6: confederate, G11: union, H4: confederate}
  confederate:
    at: {Heth: J8, Pegram: H6, Pender: J8, Lee: J8, Rodes: H4}
    losses: {Heth: 2, Pender: 2}
    points: {combat: 3}
    casualties: 4
    seen:
      Calef: {at: K9, turn: 7, strength: 1}
      Wadsworth: {at: K9, turn: 7, strength: 1}
      Barlow: {at: H5, turn: 7, strength: 1}
    control: {E3: confederate, F4: confederate, H6: confederate, H4: confederate}
control: {E3: confederate, F4: confederate, H6: confederate, G11: union, H4: confederate}
public_control: {E3: confederate, F4: confederate, H6: confederate, H4: confederate}
