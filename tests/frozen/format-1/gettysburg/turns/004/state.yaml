# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
turn: 4
sides:
  union:
    at: {Buford: H5, Calef: I5, Militia: L11, Wadsworth: I5, Robinson: G10, Doubleday: F12, Wainwright: E12}
    entering: [Wainwright]
    points: {rulings: 2}
    seen: {Heth: {at: H6, turn: 4, strength: 5}}
    control: {E3: union, H6: confederate}
  confederate:
    at: {Heth: H6, Pegram: D2, Pender: D2, Lee: D2}
    losses: {Heth: 2}
    casualties: 2
    seen:
      Buford: {at: H5, turn: 4, strength: 3}
      Calef: {at: I5, turn: 4, strength: 1}
      Wadsworth: {at: I5, turn: 4, strength: 4}
    control: {E3: union, H6: confederate}
control: {E3: union, H6: confederate}
public_control: {E3: union, H6: confederate}
added: [{id: Militia, side: union, type: infantry, name: Militia, combat: 1, at: L12}]
