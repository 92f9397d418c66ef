# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
turn: 8
sides:
  union:
    at:
      Buford: L11
      Calef: K9
      Militia: L11
      Wadsworth: K10
      Robinson: G11
      Doubleday: G11
      Wainwright: H7
      Schurz: H7
      Barlow: G7
      Steinwehr: H7
      Osborn: H12
    losses: {Wadsworth: 1}
    points: {rulings: 2}
    casualties: 1
    seen:
      Heth: {at: H6, turn: 8, strength: 5}
      Lee: {at: G6, turn: 8, strength: 0}
      Pender: {at: J6, turn: 7, strength: 6}
      Pegram: {at: G6, turn: 8, strength: 3}
      Rodes: {at: G6, turn: 8, strength: 8}
    glimpses: {H4: {turn: 6}}
    control: {E3: union, H6: confederate, J6: confederate, G11: union, H4: confederate, G7: union}
  confederate:
    at: {Heth: H6, Pegram: G6, Pender: J6, Lee: G6, Rodes: G6, Early: J1}
    losses: {Heth: 2, Pender: 1}
    entering: [Early]
    casualties: 3
    seen:
      Buford: {at: I6, turn: 6, strength: 3}
      Calef: {at: K7, turn: 7, strength: 1}
      Wadsworth: {at: K7, turn: 7, strength: 3}
      Barlow: {at: G7, turn: 8, strength: 3}
      Wainwright: {at: H7, turn: 8, strength: 2}
      Schurz: {at: H7, turn: 8, strength: 3}
      Steinwehr: {at: H7, turn: 8, strength: 3}
    control: {E3: union, H6: confederate, J6: confederate, H4: confederate, G7: union}
control: {E3: union, H6: confederate, J6: confederate, G11: union, H4: confederate, G7: union}
public_control: {E3: union, H6: confederate, J6: confederate, G7: union}
added: [{id: Militia, side: union, type: infantry, name: Militia, combat: 1, at: L12}]
