# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
turn: 6
sides:
  union:
    at:
      Buford: J8
      Calef: J8
      Wadsworth: J8
      Robinson: G11
      Doubleday: G11
      Wainwright: G11
      Schurz: H12
      Barlow: F9
      Steinwehr: H12
      Osborn: H12
    losses: {Buford: 2, Wadsworth: 3}
    entering: [Steinwehr, Osborn]
    casualties: 5
    seen:
      Heth: {at: H6, turn: 5, strength: 5}
      Pegram: {at: H6, turn: 6, strength: 3}
      Lee: {at: H6, turn: 5, strength: 0}
      Pender: {at: I7, turn: 6, strength: 6}
    glimpses: {G5: {turn: 5}, H6: {turn: 6}}
    control: {E3: confederate, F4: confederate, H6: confederate, G11: union}
  confederate:
    at: {Heth: H6, Pegram: H6, Pender: I7, Lee: H6, Rodes: H4}
    losses: {Heth: 2, Pender: 1}
    casualties: 3
    seen:
      Buford: {at: J8, turn: 6, strength: 1}
      Calef: {at: J8, turn: 6, strength: 1}
      Wadsworth: {at: J8, turn: 6, strength: 1}
    control: {E3: confederate, F4: confederate, H6: confederate, H4: confederate}
control: {E3: confederate, F4: confederate, H6: confederate, G11: union, H4: confederate}
public_control: {E3: confederate, F4: confederate, H6: confederate}
