# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
turn: 11
sides:
  union:
    at:
      Robinson: H12
      Wainwright: H12
      Schurz: H6
      Barlow: H6
      Steinwehr: L11
      Osborn: H12
      Williams: G7
      Geary: G7
      Birney: F8
    losses: {Buford: 3, Wadsworth: 4}
    gone: {Buford: destroyed, Wadsworth: destroyed, Calef: removed, Doubleday: removed}
    casualties: 7
    seen:
      Heth: {at: G11, turn: 11, strength: 4}
      Pegram: {at: F7, turn: 11, strength: 2}
      Lee: {at: J6, turn: 10, strength: 0}
      Early: {at: H5, turn: 11, strength: 5}
      Rodes: {at: J6, turn: 10, strength: 8}
    glimpses: {J6: {turn: 11}}
    control: {E3: confederate, F4: confederate, H6: union, G11: confederate, G7: union, J6: confederate}
  confederate:
    at: {Heth: G11, Pegram: F7, Lee: J6, Rodes: J6, Early: H5, Anderson: E3}
    losses: {Heth: 3, Pender: 1, Pegram: 1}
    gone: {Pender: exited}
    points: {combat: 7, exits: 12}
    casualties: 5
    seen:
      Calef: {at: H10, turn: 7, strength: 1}
      Barlow: {at: H6, turn: 11, strength: 3}
      Schurz: {at: H6, turn: 11, strength: 3}
      Osborn: {at: H12, turn: 11, strength: 2}
      Robinson: {at: H12, turn: 11, strength: 3}
      Wainwright: {at: H12, turn: 11, strength: 2}
      Geary: {at: G7, turn: 11, strength: 4}
      Williams: {at: G7, turn: 11, strength: 5}
      Birney: {at: F8, turn: 11, strength: 5}
    control:
      E3: confederate
      F4: confederate
      H6: union
      H4: confederate
      G7: union
      J6: confederate
      F10: confederate
      G11: confederate
control:
  E3: confederate
  F4: confederate
  H6: union
  G11: confederate
  H4: confederate
  G7: union
  J6: confederate
  F10: confederate
public_control: {E3: confederate, F4: confederate, H6: union, G7: union, G11: confederate, J6: confederate}
