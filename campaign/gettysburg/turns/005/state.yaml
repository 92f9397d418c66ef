# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
turn: 5
sides:
  union:
    at:
      Buford: I7
      Calef: I7
      Wadsworth: I7
      Robinson: G11
      Doubleday: G11
      Wainwright: F8
      Schurz: H12
      Barlow: E12
    losses: {Buford: 2, Wadsworth: 3}
    entering: [Schurz, Barlow]
    casualties: 5
    seen:
      Heth: {at: H6, turn: 5, strength: 5}
      Pegram: {at: G5, turn: 5, strength: 3}
      Lee: {at: H6, turn: 5, strength: 0}
      Pender: {at: H6, turn: 5, strength: 6}
    glimpses: {E3: {turn: 2}, G5: {turn: 5}}
    control: {E3: confederate, F4: confederate, H6: confederate, G11: union}
  confederate:
    at: {Heth: H6, Pegram: G5, Pender: H6, Lee: H6, Rodes: H1}
    losses: {Heth: 2, Pender: 1}
    entering: [Rodes]
    casualties: 3
    seen:
      Buford: {at: I7, turn: 5, strength: 1}
      Calef: {at: I7, turn: 5, strength: 1}
      Wadsworth: {at: I7, turn: 5, strength: 1}
    glimpses: {F8: {turn: 5}}
    control: {E3: confederate, F4: confederate, H6: confederate}
control: {E3: confederate, F4: confederate, H6: confederate, G11: union}
public_control: {E3: confederate, F4: confederate, H6: confederate}
