# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
turn: 1
sides:
  union: {at: {Buford: E3, Calef: E3}, seen: {Heth: {at: D2, turn: 1, strength: 6}}, control: {E3: union}}
  confederate:
    at: {Heth: D2, Pegram: A1}
    losses: {Heth: 1}
    entering: [Pegram]
    casualties: 1
    seen: {Buford: {at: E3, turn: 1, strength: 3}, Calef: {at: E3, turn: 1, strength: 1}}
    control: {E3: union}
control: {E3: union}
public_control: {E3: union}
