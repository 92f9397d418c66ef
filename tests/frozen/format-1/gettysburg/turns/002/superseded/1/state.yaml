# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
turn: 2
sides:
  union:
    at: {Buford: E3, Calef: E3, Militia: L12, Wadsworth: E12}
    entering: [Wadsworth]
    points: {rulings: 2}
    seen: {Heth: {at: F2, turn: 2, strength: 5}}
    control: {E3: union}
  confederate:
    at: {Heth: F2, Pegram: B1}
    losses: {Heth: 2}
    casualties: 2
    seen: {Buford: {at: E3, turn: 2, strength: 3}, Calef: {at: E3, turn: 2, strength: 1}}
    control: {E3: union}
control: {E3: union}
public_control: {E3: union}
added: [{id: Militia, side: union, type: infantry, name: Militia, combat: 1, at: L12}]
