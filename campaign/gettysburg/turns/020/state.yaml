# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
turn: 20
sides:
  union:
    at:
      Calef: I5
      Wadsworth: L12
      Doubleday: H6
      Wainwright: I5
      Schurz: J7
      Steinwehr: H10
      Osborn: H12
      Williams: H12
      Geary: G7
      Birney: G11
      Humphreys: H6
      Caldwell: L12
      Gibbon: L10
      Barnes: H6
      Ayres: G7
      Meade: H12
      Hays: H12
      Hazard: L12
      Tyler: H8
      McGilvery: H8
      Crawford: K4
      Gregg: K4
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
      Geary: 2
      Schurz: 1
      Caldwell: 1
    gone: {Buford: destroyed, Barlow: destroyed, Robinson: destroyed}
    roads:
      Caldwell: Baltimore Turnpike
      Gibbon: Baltimore Turnpike
      Hays: Taneytown Road
      Meade: Baltimore Turnpike
      Hazard: Baltimore Turnpike
      Tyler: Taneytown Road
    casualties: 27
    seen:
      Heth: {at: I7, turn: 20, strength: 5}
      Pegram: {at: H7, turn: 20, strength: 1}
      Lee: {at: I7, turn: 20, strength: 0}
      Pender: {at: J6, turn: 20, strength: 5}
      Rodes: {at: L11, turn: 20, strength: 5}
      Early: {at: G8, turn: 20, strength: 4}
      Anderson: {at: L11, turn: 20, strength: 3}
      Johnson: {at: I7, turn: 20, strength: 5}
      Brown: {at: K10, turn: 20, strength: 3}
      Hood: {at: L11, turn: 20, strength: 4}
      McLaws: {at: H4, turn: 20, strength: 7}
      Alexander: {at: H4, turn: 20, strength: 3}
    control:
      E3: confederate
      F4: confederate
      H6: union
      G11: union
      H4: confederate
      G7: union
      J6: confederate
      K4: union
      G12: union
      F11: union
  confederate:
    at:
      Heth: I7
      Pegram: H7
      Pender: J6
      Lee: I7
      Rodes: L11
      Early: G8
      Anderson: L11
      Johnson: I7
      Brown: K10
      Hood: L11
      McLaws: H4
      Alexander: H4
    losses: {Heth: 2, Pender: 2, Pegram: 2, Rodes: 3, Anderson: 4, Johnson: 1, Hood: 3, Early: 1}
    points: {combat: 9}
    casualties: 18
    seen:
      Calef: {at: I5, turn: 20, strength: 1}
      Wadsworth: {at: L12, turn: 20, strength: 1}
      Steinwehr: {at: G9, turn: 11, strength: 3}
      Geary: {at: G7, turn: 20, strength: 2}
      Williams: {at: I7, turn: 14, strength: 2}
      Wainwright: {at: I5, turn: 20, strength: 2}
      Doubleday: {at: H6, turn: 20, strength: 3}
      Schurz: {at: J7, turn: 20, strength: 2}
      Ayres: {at: G7, turn: 20, strength: 2}
      Barnes: {at: H6, turn: 20, strength: 3}
      Humphreys: {at: H6, turn: 20, strength: 4}
      Gibbon: {at: L10, turn: 20, strength: 1}
      Meade: {at: J8, turn: 17, strength: 0}
      McGilvery: {at: H8, turn: 20, strength: 4}
      Tyler: {at: H8, turn: 20, strength: 5}
      Caldwell: {at: L12, turn: 20, strength: 2}
      Hazard: {at: L12, turn: 20, strength: 2}
    glimpses: {K4: {turn: 20}}
    control: {E3: confederate, F4: confederate, H6: union, H4: confederate, G7: union, J6: confederate, K4: union}
control:
  E3: confederate
  F4: confederate
  H6: union
  G11: union
  H4: confederate
  G7: union
  J6: confederate
  K4: union
  G12: union
  F11: union
public_control: {E3: confederate, F4: confederate, H6: union, H4: confederate, G7: union, J6: confederate}
