# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
turn: 11
sides:
  union:
    at:
      Calef: I7
      Wadsworth: L11
      Robinson: H6
      Doubleday: H10
      Wainwright: H7
      Schurz: L11
      Steinwehr: G9
      Osborn: H12
      Williams: H6
      Geary: H6
      Birney: F12
    losses: {Buford: 3, Wadsworth: 3, Barlow: 3, Williams: 1}
    gone: {Buford: destroyed, Barlow: destroyed}
    casualties: 10
    seen:
      Heth: {at: G7, turn: 11, strength: 5}
      Pegram: {at: G5, turn: 11, strength: 2}
      Lee: {at: G8, turn: 11, strength: 0}
      Pender: {at: J6, turn: 11, strength: 5}
      Rodes: {at: G8, turn: 11, strength: 8}
      Early: {at: G8, turn: 11, strength: 5}
    control: {E3: confederate, F4: confederate, H6: union, G11: union, H4: confederate, G7: confederate, J6: confederate}
  confederate:
    at: {Heth: G7, Pegram: G5, Pender: J6, Lee: G8, Rodes: G8, Early: G8, Anderson: E3}
    losses: {Heth: 2, Pender: 2, Pegram: 1}
    points: {combat: 6}
    casualties: 5
    seen:
      Calef: {at: I7, turn: 11, strength: 1}
      Wadsworth: {at: L10, turn: 8, strength: 1}
      Steinwehr: {at: G9, turn: 11, strength: 3}
      Robinson: {at: H6, turn: 11, strength: 3}
      Geary: {at: H6, turn: 11, strength: 4}
      Williams: {at: H6, turn: 11, strength: 4}
      Wainwright: {at: H7, turn: 11, strength: 2}
    control: {E3: confederate, F4: confederate, H6: union, H4: confederate, G7: confederate, J6: confederate}
control: {E3: confederate, F4: confederate, H6: union, G11: union, H4: confederate, G7: confederate, J6: confederate}
public_control: {E3: confederate, F4: confederate, H6: union, H4: confederate, G7: confederate, J6: confederate}
