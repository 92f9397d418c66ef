# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
turn: 9
sides:
  union:
    at:
      Robinson: H12
      Wainwright: H12
      Schurz: H6
      Barlow: H6
      Steinwehr: L11
      Osborn: H12
      Williams: L11
      Geary: L11
    losses: {Buford: 3, Wadsworth: 4}
    gone: {Buford: destroyed, Wadsworth: destroyed, Calef: removed, Doubleday: removed}
    entering: [Williams, Geary]
    casualties: 7
    seen:
      Heth: {at: H8, turn: 7, strength: 4}
      Pegram: {at: G7, turn: 9, strength: 3}
      Lee: {at: H6, turn: 5, strength: 0}
      Early: {at: H5, turn: 9, strength: 5}
    glimpses: {J6: {turn: 9}}
    control: {E3: confederate, F4: confederate, H6: union, G11: union, G7: confederate, J6: confederate}
  confederate:
    at: {Heth: F10, Pegram: G7, Lee: J6, Rodes: J6, Early: H5}
    losses: {Heth: 3, Pender: 1}
    gone: {Pender: exited}
    points: {combat: 7, exits: 12}
    casualties: 4
    seen:
      Calef: {at: H10, turn: 7, strength: 1}
      Barlow: {at: H6, turn: 9, strength: 3}
      Schurz: {at: H6, turn: 9, strength: 3}
    control:
      E3: confederate
      F4: confederate
      H6: union
      H4: confederate
      G7: confederate
      J6: confederate
      F10: confederate
control:
  E3: confederate
  F4: confederate
  H6: union
  G11: union
  H4: confederate
  G7: confederate
  J6: confederate
  F10: confederate
public_control: {E3: confederate, F4: confederate, H6: union, G7: confederate}
