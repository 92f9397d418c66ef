# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
turn: 3
sides:
  union:
    at: {Buford: H6, Calef: H6, Wadsworth: F8, Robinson: E12, Doubleday: E12}
    losses: {Buford: 2}
    entering: [Robinson, Doubleday]
    casualties: 2
    seen: {Heth: {at: G5, turn: 3, strength: 6}, Pegram: {at: G4, turn: 3, strength: 3}}
    glimpses: {E3: {turn: 2}, G4: {turn: 3}}
    control: {E3: confederate, F4: confederate, H6: union}
  confederate:
    at: {Heth: G5, Pegram: G4, Pender: A1, Lee: A1}
    losses: {Heth: 1}
    entering: [Pender, Lee]
    casualties: 1
    seen: {Buford: {at: H6, turn: 3, strength: 1}, Calef: {at: H6, turn: 3, strength: 1}}
    control: {E3: confederate, F4: confederate, H6: union}
control: {E3: confederate, F4: confederate, H6: union}
public_control: {E3: confederate, F4: confederate, H6: union}
