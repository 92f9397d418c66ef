# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
turn: 8
sides:
  union:
    at:
      Calef: L10
      Wadsworth: L10
      Robinson: G11
      Doubleday: G11
      Wainwright: G11
      Schurz: K11
      Barlow: H5
      Steinwehr: G8
      Osborn: H12
    losses: {Buford: 3, Wadsworth: 3, Barlow: 2}
    gone: {Buford: destroyed}
    casualties: 8
    seen:
      Heth: {at: K9, turn: 8, strength: 5}
      Pegram: {at: H6, turn: 8, strength: 3}
      Lee: {at: K9, turn: 8, strength: 0}
      Pender: {at: K9, turn: 8, strength: 5}
      Rodes: {at: H4, turn: 8, strength: 8}
    control: {E3: confederate, F4: confederate, H6: confederate, G11: union, H4: confederate}
  confederate:
    at: {Heth: K9, Pegram: H6, Pender: K9, Lee: K9, Rodes: H4, Early: J1}
    losses: {Heth: 2, Pender: 2}
    entering: [Early]
    points: {combat: 3}
    casualties: 4
    seen:
      Calef: {at: L10, turn: 8, strength: 1}
      Wadsworth: {at: L10, turn: 8, strength: 1}
      Barlow: {at: H5, turn: 8, strength: 1}
    glimpses: {G8: {turn: 8}}
    control: {E3: confederate, F4: confederate, H6: confederate, H4: confederate}
control: {E3: confederate, F4: confederate, H6: confederate, G11: union, H4: confederate}
public_control: {E3: confederate, F4: confederate, H6: confederate, H4: confederate}
