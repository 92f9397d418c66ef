# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
turn: 16
sides:
  union:
    at:
      Robinson: F11
      Wainwright: H12
      Schurz: K9
      Barlow: I6
      Steinwehr: L11
      Osborn: K9
      Williams: I6
      Geary: E7
      Birney: K9
      Humphreys: G11
      Caldwell: K11
      Gibbon: G11
      Barnes: H4
      Ayres: H4
      Meade: H12
      Hays: H10
      Hazard: H10
      Tyler: H12
    losses: {Buford: 3, Wadsworth: 4, Birney: 3, Barlow: 2, Schurz: 1, Geary: 1}
    gone: {Buford: destroyed, Wadsworth: destroyed, Calef: removed, Doubleday: removed}
    entering: [Tyler]
    points: {combat: 10}
    casualties: 14
    seen:
      Lee: {at: J6, turn: 16, strength: 0}
      Early: {at: H6, turn: 16, strength: 5}
      Rodes: {at: J6, turn: 16, strength: 8}
      Anderson: {at: G7, turn: 15, strength: 5}
      Johnson: {at: H5, turn: 16, strength: 6}
      Brown: {at: H5, turn: 16, strength: 3}
      Hood: {at: G4, turn: 16, strength: 7}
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
      E7: union
      F11: union
  confederate:
    at: {Lee: J6, Rodes: J6, Early: H6, Anderson: G7, Johnson: H5, Brown: H5, Hood: G4, McLaws: E3, Alexander: A1}
    losses: {Heth: 7, Pender: 1, Pegram: 3, Anderson: 2}
    gone: {Pender: exited, Pegram: destroyed, Heth: destroyed}
    entering: [Alexander]
    points: {combat: 7, exits: 12}
    casualties: 13
    seen:
      Calef: {at: H10, turn: 7, strength: 1}
      Barlow: {at: I6, turn: 16, strength: 1}
      Schurz: {at: J8, turn: 15, strength: 2}
      Osborn: {at: I9, turn: 15, strength: 2}
      Robinson: {at: G11, turn: 12, strength: 3}
      Wainwright: {at: H12, turn: 12, strength: 2}
      Geary: {at: F8, turn: 15, strength: 3}
      Williams: {at: I6, turn: 16, strength: 5}
      Birney: {at: J8, turn: 15, strength: 2}
      Ayres: {at: H4, turn: 16, strength: 4}
      Barnes: {at: H4, turn: 16, strength: 3}
    glimpses: {G11: {turn: 13}, H11: {turn: 13}}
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
  E7: union
  F11: union
public_control:
  E3: confederate
  F4: confederate
  H6: confederate
  G7: confederate
  G11: union
  J6: confederate
  I9: union
  H4: union
