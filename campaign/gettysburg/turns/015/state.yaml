# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
turn: 15
sides:
  union:
    at:
      Robinson: F10
      Wainwright: H12
      Schurz: J8
      Barlow: H9
      Steinwehr: L11
      Osborn: I9
      Williams: H4
      Geary: F8
      Birney: J8
      Humphreys: F12
      Caldwell: J12
      Gibbon: G11
      Barnes: K4
      Ayres: H4
      Meade: H12
      Hays: H12
      Hazard: H12
    losses: {Buford: 3, Wadsworth: 4, Birney: 3, Barlow: 2, Schurz: 1, Geary: 1}
    gone: {Buford: destroyed, Wadsworth: destroyed, Calef: removed, Doubleday: removed}
    entering: [Hays, Hazard]
    points: {combat: 10}
    casualties: 14
    seen:
      Lee: {at: J6, turn: 10, strength: 0}
      Early: {at: H6, turn: 14, strength: 5}
      Rodes: {at: J6, turn: 10, strength: 8}
      Anderson: {at: G7, turn: 15, strength: 5}
      Johnson: {at: G7, turn: 15, strength: 6}
      Brown: {at: G6, turn: 15, strength: 3}
    glimpses: {J6: {turn: 15}}
    control:
      E3: confederate
      F4: confederate
      H6: confederate
      G11: union
      G7: confederate
      J6: confederate
      I9: union
      H4: union
      K4: union
      F10: union
  confederate:
    at: {Lee: J6, Rodes: J6, Early: H6, Anderson: G7, Johnson: G7, Brown: G6, Hood: E3, McLaws: A1}
    losses: {Heth: 7, Pender: 1, Pegram: 3, Anderson: 2}
    gone: {Pender: exited, Pegram: destroyed, Heth: destroyed}
    entering: [McLaws]
    points: {combat: 7, exits: 12}
    casualties: 13
    seen:
      Calef: {at: H10, turn: 7, strength: 1}
      Barlow: {at: H7, turn: 14, strength: 1}
      Schurz: {at: J8, turn: 15, strength: 2}
      Osborn: {at: I9, turn: 15, strength: 2}
      Robinson: {at: G11, turn: 12, strength: 3}
      Wainwright: {at: H12, turn: 12, strength: 2}
      Geary: {at: F8, turn: 15, strength: 3}
      Williams: {at: F7, turn: 14, strength: 5}
      Birney: {at: J8, turn: 15, strength: 2}
    glimpses: {G11: {turn: 13}, H11: {turn: 13}, H4: {turn: 15}, J8: {turn: 15}, K4: {turn: 15}}
    control:
      E3: confederate
      F4: confederate
      H6: confederate
      H4: union
      G7: confederate
      J6: confederate
      F10: confederate
      G11: union
      I9: union
      K4: union
control:
  E3: confederate
  F4: confederate
  H6: confederate
  G11: union
  H4: union
  G7: confederate
  J6: confederate
  F10: union
  I9: union
  K4: union
public_control: {E3: confederate, F4: confederate, H6: confederate, G7: confederate, G11: union, J6: confederate, I9: union}
