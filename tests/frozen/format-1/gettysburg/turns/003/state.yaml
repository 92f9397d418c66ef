# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
turn: 3
sides:
  union:
    at: {Buford: H5, Calef: F8, Militia: L11, Wadsworth: F8, Robinson: E12, Doubleday: E12}
    entering: [Robinson, Doubleday]
    points: {rulings: 2}
    seen: {Heth: {at: H6, turn: 3, strength: 5}}
    control: {E3: union, H6: confederate}
  confederate:
    at: {Heth: H6, Pegram: B1, Pender: A1, Lee: A1}
    losses: {Heth: 2}
    entering: [Pender, Lee]
    casualties: 2
    seen: {Buford: {at: H5, turn: 3, strength: 3}, Calef: {at: E3, turn: 2, strength: 1}}
    glimpses: {F8: {turn: 3}}
    control: {E3: union, H6: confederate}
control: {E3: union, H6: confederate}
public_control: {E3: union, H6: confederate}
added: [{id: Militia, side: union, type: infantry, name: Militia, combat: 1, at: L12}]
