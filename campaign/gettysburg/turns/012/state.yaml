# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
turn: 12
sides:
  union:
    at:
      Calef: H6
      Wadsworth: L11
      Robinson: H6
      Doubleday: H8
      Wainwright: I6
      Schurz: J8
      Steinwehr: H11
      Osborn: H12
      Williams: H6
      Geary: H8
      Birney: G11
    losses: {Buford: 3, Wadsworth: 3, Barlow: 3, Williams: 1}
    gone: {Buford: destroyed, Barlow: destroyed}
    casualties: 10
    seen:
      Heth: {at: G7, turn: 12, strength: 5}
      Pegram: {at: G6, turn: 12, strength: 2}
      Lee: {at: H7, turn: 12, strength: 0}
      Pender: {at: J6, turn: 12, strength: 5}
      Rodes: {at: H7, turn: 12, strength: 8}
      Early: {at: H7, turn: 12, strength: 5}
      Anderson: {at: H5, turn: 12, strength: 7}
    control: {E3: confederate, F4: confederate, H6: union, G11: union, H4: confederate, G7: confederate, J6: confederate}
  confederate:
    at: {Heth: G7, Pegram: G6, Pender: J6, Lee: H7, Rodes: H7, Early: H7, Anderson: H5, Johnson: A1, Brown: A1}
    losses: {Heth: 2, Pender: 2, Pegram: 1}
    entering: [Johnson, Brown]
    points: {combat: 6}
    casualties: 5
    seen:
      Calef: {at: H6, turn: 12, strength: 1}
      Wadsworth: {at: L10, turn: 8, strength: 1}
      Steinwehr: {at: G9, turn: 11, strength: 3}
      Robinson: {at: H6, turn: 12, strength: 3}
      Geary: {at: H8, turn: 12, strength: 4}
      Williams: {at: H6, turn: 12, strength: 4}
      Wainwright: {at: I6, turn: 12, strength: 2}
      Doubleday: {at: H8, turn: 12, strength: 5}
    glimpses: {J8: {turn: 12}}
    control: {E3: confederate, F4: confederate, H6: union, H4: confederate, G7: confederate, J6: confederate}
control: {E3: confederate, F4: confederate, H6: union, G11: union, H4: confederate, G7: confederate, J6: confederate}
public_control: {E3: confederate, F4: confederate, H6: union, H4: confederate, G7: confederate, J6: confederate}
