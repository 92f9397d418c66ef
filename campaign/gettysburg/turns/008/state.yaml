# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
turn: 8
sides:
  union:
    at:
      Calef: H11
      Robinson: H12
      Doubleday: G11
      Wainwright: H12
      Schurz: J8
      Barlow: J8
      Steinwehr: K11
      Osborn: H12
    losses: {Buford: 3, Wadsworth: 4}
    gone: {Buford: destroyed, Wadsworth: destroyed}
    owed: 6
    casualties: 7
    seen:
      Heth: {at: H8, turn: 7, strength: 4}
      Pegram: {at: G5, turn: 5, strength: 3}
      Lee: {at: H6, turn: 5, strength: 0}
    control: {E3: confederate, F4: confederate, H6: confederate, G11: union}
  confederate:
    at: {Heth: G7, Pegram: G7, Lee: J6, Rodes: J6, Early: J1}
    losses: {Heth: 3, Pender: 1}
    gone: {Pender: exited}
    entering: [Early]
    points: {combat: 7, exits: 12}
    casualties: 4
    seen:
      Calef: {at: H10, turn: 7, strength: 1}
      Barlow: {at: H9, turn: 7, strength: 3}
      Schurz: {at: H9, turn: 7, strength: 3}
    glimpses: {J8: {turn: 8}}
    control: {E3: confederate, F4: confederate, H6: confederate, H4: confederate, G7: confederate, J6: confederate}
control:
  E3: confederate
  F4: confederate
  H6: confederate
  G11: union
  H4: confederate
  G7: confederate
  J6: confederate
public_control: {E3: confederate, F4: confederate, H6: confederate}
