# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
turn: 2
sides:
  union:
    at: {Buford: G5, Calef: G5, Wadsworth: E12}
    losses: {Buford: 2}
    entering: [Wadsworth]
    casualties: 2
    seen: {Heth: {at: F4, turn: 2, strength: 6}, Pegram: {at: E3, turn: 2, strength: 3}}
    glimpses: {E3: {turn: 2}}
    control: {E3: confederate, F4: confederate}
  confederate:
    at: {Heth: F4, Pegram: E3}
    losses: {Heth: 1}
    casualties: 1
    seen: {Buford: {at: G5, turn: 2, strength: 1}, Calef: {at: G5, turn: 2, strength: 1}}
    control: {E3: confederate, F4: confederate}
control: {E3: confederate, F4: confederate}
public_control: {E3: confederate, F4: confederate}
