# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
turn: 9
sides:
  union:
    at:
      Buford: L11
      Calef: K10
      Militia: L11
      Wadsworth: L11
      Robinson: G11
      Doubleday: G11
      Wainwright: J8
      Schurz: J8
      Barlow: G8
      Steinwehr: J8
      Osborn: H12
      Williams: L4
      Geary: H12
    losses: {Wadsworth: 1, Barlow: 1}
    entering: [Williams, Geary]
    roads: {Geary: Taneytown Road, Williams: Hanover Road}
    points: {rulings: 2}
    casualties: 2
    seen:
      Heth: {at: H6, turn: 8, strength: 5}
      Lee: {at: G7, turn: 9, strength: 0}
      Pender: {at: J6, turn: 7, strength: 6}
      Pegram: {at: G6, turn: 9, strength: 3}
      Rodes: {at: G7, turn: 9, strength: 7}
    glimpses: {H4: {turn: 6}}
    control: {E3: union, H6: confederate, J6: confederate, G11: union, H4: confederate, G7: confederate}
  confederate:
    at: {Heth: H6, Pegram: G6, Pender: J6, Lee: G7, Rodes: G7, Early: H5}
    losses: {Heth: 2, Pender: 1, Rodes: 1}
    casualties: 4
    seen:
      Buford: {at: I6, turn: 6, strength: 3}
      Calef: {at: K7, turn: 7, strength: 1}
      Wadsworth: {at: K7, turn: 7, strength: 3}
      Barlow: {at: G8, turn: 9, strength: 2}
      Wainwright: {at: H7, turn: 8, strength: 2}
      Schurz: {at: H7, turn: 8, strength: 3}
      Steinwehr: {at: H7, turn: 8, strength: 3}
    glimpses: {J8: {turn: 9}, L4: {turn: 9}}
    control: {E3: union, H6: confederate, J6: confederate, H4: confederate, G7: confederate}
control: {E3: union, H6: confederate, J6: confederate, G11: union, H4: confederate, G7: confederate}
public_control: {E3: union, H6: confederate, J6: confederate, G7: confederate}
added: [{id: Militia, side: union, type: infantry, name: Militia, combat: 1, at: L12}]
