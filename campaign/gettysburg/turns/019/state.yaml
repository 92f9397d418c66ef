# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
turn: 19
sides:
  union:
    at:
      Calef: I4
      Wadsworth: L11
      Doubleday: H5
      Wainwright: I4
      Schurz: I7
      Steinwehr: F11
      Osborn: H12
      Williams: H11
      Geary: F6
      Birney: G11
      Humphreys: F6
      Caldwell: L11
      Gibbon: L10
      Barnes: F6
      Ayres: H5
      Meade: H12
      Hays: G11
      Hazard: L11
      Tyler: H11
      McGilvery: H11
      Crawford: L4
      Gregg: L4
    losses:
      Buford: 3
      Wadsworth: 3
      Barlow: 3
      Williams: 3
      Robinson: 3
      Humphreys: 1
      Doubleday: 2
      Gibbon: 3
      Ayres: 2
      Geary: 1
    gone: {Buford: destroyed, Barlow: destroyed, Robinson: destroyed}
    entering: [Crawford, Gregg]
    roads:
      Caldwell: Baltimore Turnpike
      Gibbon: Baltimore Turnpike
      Hays: Taneytown Road
      Meade: Baltimore Turnpike
      Hazard: Baltimore Turnpike
      Tyler: Taneytown Road
    casualties: 24
    seen:
      Heth: {at: H7, turn: 19, strength: 5}
      Pegram: {at: H6, turn: 19, strength: 2}
      Lee: {at: H7, turn: 19, strength: 0}
      Pender: {at: J6, turn: 19, strength: 5}
      Rodes: {at: K9, turn: 19, strength: 5}
      Early: {at: G7, turn: 19, strength: 4}
      Anderson: {at: K9, turn: 19, strength: 3}
      Johnson: {at: H7, turn: 19, strength: 5}
      Brown: {at: J8, turn: 19, strength: 3}
      Hood: {at: K9, turn: 19, strength: 5}
      McLaws: {at: H4, turn: 19, strength: 7}
      Alexander: {at: H4, turn: 19, strength: 3}
    control:
      E3: confederate
      F4: confederate
      H6: confederate
      G11: union
      H4: confederate
      G7: confederate
      J6: confederate
      K4: union
      G12: union
      F11: union
  confederate:
    at:
      Heth: H7
      Pegram: H6
      Pender: J6
      Lee: H7
      Rodes: K9
      Early: G7
      Anderson: K9
      Johnson: H7
      Brown: J8
      Hood: K9
      McLaws: H4
      Alexander: H4
    losses: {Heth: 2, Pender: 2, Pegram: 1, Rodes: 3, Anderson: 4, Johnson: 1, Hood: 2, Early: 1}
    points: {combat: 9}
    casualties: 16
    seen:
      Calef: {at: I4, turn: 19, strength: 1}
      Wadsworth: {at: L10, turn: 8, strength: 1}
      Steinwehr: {at: G9, turn: 11, strength: 3}
      Geary: {at: F6, turn: 19, strength: 3}
      Williams: {at: I7, turn: 14, strength: 2}
      Wainwright: {at: I4, turn: 19, strength: 2}
      Doubleday: {at: H5, turn: 19, strength: 3}
      Schurz: {at: I7, turn: 19, strength: 3}
      Ayres: {at: H5, turn: 19, strength: 2}
      Barnes: {at: F6, turn: 19, strength: 3}
      Humphreys: {at: F6, turn: 19, strength: 4}
      Gibbon: {at: L10, turn: 19, strength: 1}
      Meade: {at: J8, turn: 17, strength: 0}
    glimpses: {L4: {turn: 19}}
    control:
      E3: confederate
      F4: confederate
      H6: confederate
      H4: confederate
      G7: confederate
      J6: confederate
      K4: union
control:
  E3: confederate
  F4: confederate
  H6: confederate
  G11: union
  H4: confederate
  G7: confederate
  J6: confederate
  K4: union
  G12: union
  F11: union
public_control: {E3: confederate, F4: confederate, H6: confederate, H4: confederate, G7: confederate, J6: confederate}
