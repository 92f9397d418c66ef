# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
turn: 9
sides:
  union:
    at:
      Calef: K12
      Wadsworth: K12
      Robinson: G11
      Doubleday: G11
      Wainwright: G11
      Schurz: L12
      Steinwehr: G7
      Osborn: H12
      Williams: L11
      Geary: L11
    losses: {Buford: 3, Wadsworth: 3, Barlow: 3}
    gone: {Buford: destroyed, Barlow: destroyed}
    entering: [Williams, Geary]
    casualties: 9
    seen:
      Heth: {at: H5, turn: 9, strength: 5}
      Pegram: {at: H6, turn: 9, strength: 3}
      Lee: {at: H5, turn: 9, strength: 0}
      Pender: {at: H5, turn: 9, strength: 5}
      Rodes: {at: H4, turn: 8, strength: 8}
      Early: {at: H5, turn: 9, strength: 5}
    control: {E3: confederate, F4: confederate, H6: confederate, G11: union, H4: confederate, G7: union}
  confederate:
    at: {Heth: H5, Pegram: H6, Pender: H5, Lee: H5, Rodes: H4, Early: H5}
    losses: {Heth: 2, Pender: 2}
    points: {combat: 6}
    casualties: 4
    seen:
      Calef: {at: L10, turn: 8, strength: 1}
      Wadsworth: {at: L10, turn: 8, strength: 1}
      Steinwehr: {at: G7, turn: 9, strength: 3}
    control: {E3: confederate, F4: confederate, H6: confederate, H4: confederate, G7: union}
control: {E3: confederate, F4: confederate, H6: confederate, G11: union, H4: confederate, G7: union}
public_control: {E3: confederate, F4: confederate, H6: confederate, H4: confederate, G7: union}
