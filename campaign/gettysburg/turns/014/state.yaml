# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
turn: 14
sides:
  union:
    at:
      Calef: I6
      Wadsworth: L11
      Robinson: I6
      Doubleday: H12
      Wainwright: I6
      Schurz: K9
      Steinwehr: H12
      Osborn: H12
      Williams: I7
      Geary: H8
      Birney: G11
      Humphreys: E12
      Caldwell: L11
      Gibbon: L11
      Barnes: L4
      Ayres: L4
      Meade: L11
    losses: {Buford: 3, Wadsworth: 3, Barlow: 3, Williams: 3, Robinson: 1}
    gone: {Buford: destroyed, Barlow: destroyed}
    entering: [Humphreys, Caldwell, Gibbon, Barnes, Ayres, Meade]
    roads:
      Caldwell: Baltimore Turnpike
      Gibbon: Baltimore Turnpike
      Hays: Baltimore Turnpike
      Meade: Baltimore Turnpike
    casualties: 13
    seen:
      Heth: {at: G7, turn: 14, strength: 5}
      Pegram: {at: G6, turn: 14, strength: 2}
      Lee: {at: H6, turn: 14, strength: 0}
      Pender: {at: J6, turn: 14, strength: 5}
      Rodes: {at: H6, turn: 14, strength: 6}
      Early: {at: H7, turn: 14, strength: 5}
      Anderson: {at: H6, turn: 14, strength: 5}
      Johnson: {at: H6, turn: 14, strength: 6}
      Brown: {at: G5, turn: 14, strength: 3}
    control:
      E3: confederate
      F4: confederate
      H6: confederate
      G11: union
      H4: confederate
      G7: confederate
      J6: confederate
  confederate:
    at:
      Heth: G7
      Pegram: G6
      Pender: J6
      Lee: H6
      Rodes: H6
      Early: H7
      Anderson: H6
      Johnson: H6
      Brown: G5
      Hood: A1
    losses: {Heth: 2, Pender: 2, Pegram: 1, Rodes: 2, Anderson: 2}
    entering: [Hood]
    points: {combat: 6}
    casualties: 9
    seen:
      Calef: {at: I6, turn: 14, strength: 1}
      Wadsworth: {at: L10, turn: 8, strength: 1}
      Steinwehr: {at: G9, turn: 11, strength: 3}
      Robinson: {at: I6, turn: 14, strength: 2}
      Geary: {at: H8, turn: 14, strength: 4}
      Williams: {at: I7, turn: 14, strength: 2}
      Wainwright: {at: I6, turn: 14, strength: 2}
      Doubleday: {at: H8, turn: 12, strength: 5}
    glimpses: {L4: {turn: 14}}
    control: {E3: confederate, F4: confederate, H6: confederate, H4: confederate, G7: confederate, J6: confederate}
control:
  E3: confederate
  F4: confederate
  H6: confederate
  G11: union
  H4: confederate
  G7: confederate
  J6: confederate
public_control: {E3: confederate, F4: confederate, H6: confederate, H4: confederate, G7: confederate, J6: confederate}
