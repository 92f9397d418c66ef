# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
turn: 1
sides:
  union:
    at: {Buford: F4, Calef: F4}
    losses: {Buford: 1}
    casualties: 1
    seen: {Heth: {at: E3, turn: 1, strength: 6}}
    control: {E3: confederate, F4: union}
  confederate:
    at: {Heth: E3, Pegram: A1}
    losses: {Heth: 1}
    entering: [Pegram]
    casualties: 1
    seen: {Buford: {at: F4, turn: 1, strength: 2}, Calef: {at: F4, turn: 1, strength: 1}}
    control: {E3: confederate, F4: union}
control: {E3: confederate, F4: union}
public_control: {E3: confederate, F4: union}
