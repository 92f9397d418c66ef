# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
turn: 12
sides:
  union:
    at:
      Robinson: G11
      Wainwright: H12
      Schurz: H6
      Barlow: H6
      Steinwehr: L11
      Osborn: H12
      Williams: G6
      Geary: G7
      Birney: G11
    losses: {Buford: 3, Wadsworth: 4, Birney: 1}
    gone: {Buford: destroyed, Wadsworth: destroyed, Calef: removed, Doubleday: removed}
    casualties: 8
    seen:
      Heth: {at: H10, turn: 12, strength: 2}
      Pegram: {at: F7, turn: 12, strength: 1}
      Lee: {at: J6, turn: 10, strength: 0}
      Early: {at: H5, turn: 12, strength: 5}
      Rodes: {at: J6, turn: 10, strength: 8}
      Anderson: {at: H5, turn: 12, strength: 7}
    glimpses: {J6: {turn: 12}}
    control: {E3: confederate, F4: confederate, H6: union, G11: union, G7: union, J6: confederate}
  confederate:
    at: {Heth: H10, Pegram: F7, Lee: J6, Rodes: J6, Early: H5, Anderson: H5, Johnson: A1, Brown: A1}
    losses: {Heth: 5, Pender: 1, Pegram: 2}
    gone: {Pender: exited}
    entering: [Johnson, Brown]
    points: {combat: 7, exits: 12}
    casualties: 8
    seen:
      Calef: {at: H10, turn: 7, strength: 1}
      Barlow: {at: H6, turn: 12, strength: 3}
      Schurz: {at: H6, turn: 12, strength: 3}
      Osborn: {at: H12, turn: 12, strength: 2}
      Robinson: {at: G11, turn: 12, strength: 3}
      Wainwright: {at: H12, turn: 12, strength: 2}
      Geary: {at: G7, turn: 12, strength: 4}
      Williams: {at: G6, turn: 12, strength: 5}
      Birney: {at: G11, turn: 12, strength: 4}
    control:
      E3: confederate
      F4: confederate
      H6: union
      H4: confederate
      G7: union
      J6: confederate
      F10: confederate
      G11: union
control:
  E3: confederate
  F4: confederate
  H6: union
  G11: union
  H4: confederate
  G7: union
  J6: confederate
  F10: confederate
public_control: {E3: confederate, F4: confederate, H6: union, G7: union, G11: union, J6: confederate}
