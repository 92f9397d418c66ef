# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
turn: 4
sides:
  union:
    at: {Buford: H6, Calef: H6, Wadsworth: H6, Robinson: F12, Doubleday: F8, Wainwright: E12}
    losses: {Buford: 2}
    entering: [Wainwright]
    casualties: 2
    seen: {Heth: {at: G5, turn: 4, strength: 5}, Pegram: {at: G5, turn: 4, strength: 3}}
    glimpses: {E3: {turn: 2}}
    control: {E3: confederate, F4: confederate, H6: union}
  confederate:
    at: {Heth: G5, Pegram: G5, Pender: E3, Lee: E3}
    losses: {Heth: 2}
    casualties: 2
    seen:
      Buford: {at: H6, turn: 4, strength: 1}
      Calef: {at: H6, turn: 4, strength: 1}
      Wadsworth: {at: H6, turn: 4, strength: 4}
    control: {E3: confederate, F4: confederate, H6: union}
control: {E3: confederate, F4: confederate, H6: union}
public_control: {E3: confederate, F4: confederate, H6: union}
