# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
turn: 5
sides:
  union:
    at:
      Buford: I6
      Calef: J6
      Militia: L11
      Wadsworth: J6
      Robinson: H12
      Doubleday: G11
      Wainwright: F9
      Schurz: H12
      Barlow: E12
    entering: [Schurz, Barlow]
    points: {rulings: 2}
    seen:
      Heth: {at: H6, turn: 5, strength: 5}
      Lee: {at: H5, turn: 5, strength: 0}
      Pender: {at: H5, turn: 5, strength: 7}
      Pegram: {at: G4, turn: 5, strength: 3}
    glimpses: {G4: {turn: 5}}
    control: {E3: union, H6: confederate, J6: union, G11: union}
  confederate:
    at: {Heth: H6, Pegram: G4, Pender: H5, Lee: H5, Rodes: H1}
    losses: {Heth: 2}
    entering: [Rodes]
    casualties: 2
    seen:
      Buford: {at: I6, turn: 5, strength: 3}
      Calef: {at: I5, turn: 4, strength: 1}
      Wadsworth: {at: I5, turn: 4, strength: 4}
    glimpses: {J6: {turn: 5}}
    control: {E3: union, H6: confederate, J6: union}
control: {E3: union, H6: confederate, J6: union, G11: union}
public_control: {E3: union, H6: confederate}
added: [{id: Militia, side: union, type: infantry, name: Militia, combat: 1, at: L12}]
