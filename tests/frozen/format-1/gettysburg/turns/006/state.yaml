# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
turn: 6
sides:
  union:
    at:
      Buford: I6
      Calef: J6
      Militia: L11
      Wadsworth: J6
      Robinson: H12
      Doubleday: G11
      Wainwright: H9
      Schurz: G11
      Barlow: F8
      Steinwehr: H12
      Osborn: H12
    entering: [Steinwehr, Osborn]
    points: {rulings: 2}
    seen:
      Heth: {at: H6, turn: 6, strength: 5}
      Lee: {at: H5, turn: 5, strength: 0}
      Pender: {at: H5, turn: 6, strength: 7}
      Pegram: {at: H5, turn: 6, strength: 3}
    glimpses: {H4: {turn: 6}}
    control: {E3: union, H6: confederate, J6: union, G11: union, H4: confederate}
  confederate:
    at: {Heth: H6, Pegram: H5, Pender: H5, Lee: H4, Rodes: H4}
    losses: {Heth: 2}
    casualties: 2
    seen:
      Buford: {at: I6, turn: 6, strength: 3}
      Calef: {at: J6, turn: 6, strength: 1}
      Wadsworth: {at: I5, turn: 4, strength: 4}
    glimpses: {F8: {turn: 6}, J6: {turn: 6}}
    control: {E3: union, H6: confederate, J6: union, H4: confederate}
control: {E3: union, H6: confederate, J6: union, G11: union, H4: confederate}
public_control: {E3: union, H6: confederate, J6: union}
added: [{id: Militia, side: union, type: infantry, name: Militia, combat: 1, at: L12}]
