# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
turn: 13
sides:
  union:
    at:
      Robinson: G11
      Wainwright: H12
      Schurz: H6
      Barlow: H6
      Steinwehr: L11
      Osborn: H11
      Williams: G6
      Geary: G7
      Birney: H10
    losses: {Buford: 3, Wadsworth: 4, Birney: 2, Barlow: 1}
    gone: {Buford: destroyed, Wadsworth: destroyed, Calef: removed, Doubleday: removed}
    casualties: 10
    seen:
      Heth: {at: I9, turn: 13, strength: 1}
      Pegram: {at: F7, turn: 13, strength: 1}
      Lee: {at: J6, turn: 10, strength: 0}
      Early: {at: H5, turn: 13, strength: 5}
      Rodes: {at: J6, turn: 10, strength: 8}
      Anderson: {at: H5, turn: 13, strength: 6}
    glimpses: {J6: {turn: 13}}
    control: {E3: confederate, F4: confederate, H6: union, G11: union, G7: union, J6: confederate, I9: confederate}
  confederate:
    at: {Heth: I9, Pegram: F7, Lee: J6, Rodes: J6, Early: H5, Anderson: H5, Johnson: E3, Brown: E3}
    losses: {Heth: 6, Pender: 1, Pegram: 2, Anderson: 1}
    gone: {Pender: exited}
    points: {combat: 7, exits: 12}
    casualties: 10
    seen:
      Calef: {at: H10, turn: 7, strength: 1}
      Barlow: {at: H6, turn: 13, strength: 2}
      Schurz: {at: H6, turn: 13, strength: 3}
      Osborn: {at: H11, turn: 13, strength: 2}
      Robinson: {at: G11, turn: 12, strength: 3}
      Wainwright: {at: H12, turn: 12, strength: 2}
      Geary: {at: G7, turn: 13, strength: 4}
      Williams: {at: G6, turn: 13, strength: 5}
      Birney: {at: H10, turn: 13, strength: 3}
    glimpses: {G11: {turn: 13}, H11: {turn: 13}}
    control:
      E3: confederate
      F4: confederate
      H6: union
      H4: confederate
      G7: union
      J6: confederate
      F10: confederate
      G11: union
      I9: confederate
control:
  E3: confederate
  F4: confederate
  H6: union
  G11: union
  H4: confederate
  G7: union
  J6: confederate
  F10: confederate
  I9: confederate
public_control: {E3: confederate, F4: confederate, H6: union, G7: union, G11: union, J6: confederate, I9: confederate}
