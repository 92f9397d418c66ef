# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
turn: 7
sides:
  union:
    at:
      Buford: L11
      Calef: K7
      Militia: L11
      Wadsworth: K7
      Robinson: G11
      Doubleday: G11
      Wainwright: H8
      Schurz: H8
      Barlow: G7
      Steinwehr: H8
      Osborn: H12
    losses: {Wadsworth: 1}
    points: {rulings: 2}
    casualties: 1
    seen:
      Heth: {at: H6, turn: 7, strength: 5}
      Lee: {at: H5, turn: 5, strength: 0}
      Pender: {at: J6, turn: 7, strength: 6}
      Pegram: {at: I5, turn: 7, strength: 3}
    glimpses: {H4: {turn: 6}}
    control: {E3: union, H6: confederate, J6: confederate, G11: union, H4: confederate, G7: union}
  confederate:
    at: {Heth: H6, Pegram: I5, Pender: J6, Lee: H4, Rodes: H4}
    losses: {Heth: 2, Pender: 1}
    casualties: 3
    seen:
      Buford: {at: I6, turn: 6, strength: 3}
      Calef: {at: K7, turn: 7, strength: 1}
      Wadsworth: {at: K7, turn: 7, strength: 3}
      Barlow: {at: G7, turn: 7, strength: 3}
    glimpses: {H8: {turn: 7}}
    control: {E3: union, H6: confederate, J6: confederate, H4: confederate, G7: union}
control: {E3: union, H6: confederate, J6: confederate, G11: union, H4: confederate, G7: union}
public_control: {E3: union, H6: confederate, J6: confederate, G7: union}
added: [{id: Militia, side: union, type: infantry, name: Militia, combat: 1, at: L12}]
