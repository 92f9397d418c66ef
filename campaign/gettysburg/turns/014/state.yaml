# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
turn: 14
sides:
  union:
    at:
      Robinson: G11
      Wainwright: H12
      Schurz: H7
      Barlow: H7
      Steinwehr: L11
      Osborn: H10
      Williams: F7
      Geary: G7
      Birney: I9
      Humphreys: E12
      Caldwell: H12
      Gibbon: H12
      Barnes: L4
      Ayres: L4
      Meade: H12
    losses: {Buford: 3, Wadsworth: 4, Birney: 2, Barlow: 2, Schurz: 1}
    gone: {Buford: destroyed, Wadsworth: destroyed, Calef: removed, Doubleday: removed}
    entering: [Humphreys, Caldwell, Gibbon, Barnes, Ayres, Meade]
    points: {combat: 3}
    casualties: 12
    seen:
      Heth: {at: J8, turn: 14, strength: 1}
      Lee: {at: J6, turn: 10, strength: 0}
      Early: {at: H6, turn: 14, strength: 5}
      Rodes: {at: J6, turn: 10, strength: 8}
      Anderson: {at: H6, turn: 14, strength: 5}
      Johnson: {at: H6, turn: 14, strength: 6}
      Brown: {at: G5, turn: 14, strength: 3}
    glimpses: {J6: {turn: 13}}
    control: {E3: confederate, F4: confederate, H6: confederate, G11: union, G7: union, J6: confederate, I9: union}
  confederate:
    at: {Heth: J8, Lee: J6, Rodes: J6, Early: H6, Anderson: H6, Johnson: H6, Brown: G5, Hood: A1}
    losses: {Heth: 6, Pender: 1, Pegram: 3, Anderson: 2}
    gone: {Pender: exited, Pegram: destroyed}
    entering: [Hood]
    points: {combat: 7, exits: 12}
    casualties: 12
    seen:
      Calef: {at: H10, turn: 7, strength: 1}
      Barlow: {at: H7, turn: 14, strength: 1}
      Schurz: {at: H7, turn: 14, strength: 2}
      Osborn: {at: H10, turn: 14, strength: 2}
      Robinson: {at: G11, turn: 12, strength: 3}
      Wainwright: {at: H12, turn: 12, strength: 2}
      Geary: {at: G7, turn: 14, strength: 4}
      Williams: {at: F7, turn: 14, strength: 5}
      Birney: {at: I9, turn: 14, strength: 3}
    glimpses: {G11: {turn: 13}, H11: {turn: 13}, F7: {turn: 14}, L4: {turn: 14}}
    control:
      E3: confederate
      F4: confederate
      H6: confederate
      H4: confederate
      G7: union
      J6: confederate
      F10: confederate
      G11: union
      I9: union
control:
  E3: confederate
  F4: confederate
  H6: confederate
  G11: union
  H4: confederate
  G7: union
  J6: confederate
  F10: confederate
  I9: union
public_control: {E3: confederate, F4: confederate, H6: confederate, G7: union, G11: union, J6: confederate, I9: union}
