# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
turn: 10
sides:
  union:
    at:
      Robinson: H12
      Wainwright: H12
      Schurz: H6
      Barlow: H6
      Steinwehr: L11
      Osborn: H12
      Williams: I7
      Geary: I7
      Birney: E12
    losses: {Buford: 3, Wadsworth: 4}
    gone: {Buford: destroyed, Wadsworth: destroyed, Calef: removed, Doubleday: removed}
    entering: [Birney]
    casualties: 7
    seen:
      Heth: {at: G11, turn: 10, strength: 4}
      Pegram: {at: G7, turn: 10, strength: 3}
      Lee: {at: J6, turn: 10, strength: 0}
      Early: {at: H5, turn: 10, strength: 5}
      Rodes: {at: J6, turn: 10, strength: 8}
    control: {E3: confederate, F4: confederate, H6: union, G11: confederate, G7: confederate, J6: confederate}
  confederate:
    at: {Heth: G11, Pegram: G7, Lee: J6, Rodes: J6, Early: H5, Anderson: A1}
    losses: {Heth: 3, Pender: 1}
    gone: {Pender: exited}
    entering: [Anderson]
    points: {combat: 7, exits: 12}
    casualties: 4
    seen:
      Calef: {at: H10, turn: 7, strength: 1}
      Barlow: {at: H6, turn: 10, strength: 3}
      Schurz: {at: H6, turn: 10, strength: 3}
      Osborn: {at: H12, turn: 10, strength: 2}
      Robinson: {at: H12, turn: 10, strength: 3}
      Wainwright: {at: H12, turn: 10, strength: 2}
      Geary: {at: I7, turn: 10, strength: 4}
      Williams: {at: I7, turn: 10, strength: 5}
    glimpses: {E12: {turn: 10}}
    control:
      E3: confederate
      F4: confederate
      H6: union
      H4: confederate
      G7: confederate
      J6: confederate
      F10: confederate
      G11: confederate
control:
  E3: confederate
  F4: confederate
  H6: union
  G11: confederate
  H4: confederate
  G7: confederate
  J6: confederate
  F10: confederate
public_control: {E3: confederate, F4: confederate, H6: union, G7: confederate, G11: confederate, J6: confederate}
