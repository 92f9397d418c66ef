# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
turn: 22
sides:
  union:
    at:
      Calef: I6
      Wadsworth: K10
      Wainwright: I6
      Schurz: I7
      Steinwehr: H4
      Osborn: H12
      Williams: G11
      Geary: G7
      Humphreys: H4
      Caldwell: L11
      Gibbon: K10
      Ayres: G7
      Meade: H4
      Hays: H4
      Hazard: K10
      Tyler: I6
      Gregg: K6
      Wright: L11
      Howe: L11
    losses:
      Buford: 3
      Wadsworth: 3
      Barlow: 3
      Williams: 3
      Robinson: 3
      Humphreys: 1
      Doubleday: 5
      Gibbon: 3
      Ayres: 2
      Geary: 2
      Schurz: 1
      Caldwell: 1
      Hays: 1
    gone:
      Buford: destroyed
      Barlow: destroyed
      Robinson: destroyed
      Barnes: removed
      Birney: removed
      Crawford: removed
      McGilvery: removed
      Doubleday: destroyed
    entering: [Wright, Howe]
    roads:
      Caldwell: Baltimore Turnpike
      Gibbon: Baltimore Turnpike
      Hays: Taneytown Road
      Meade: Baltimore Turnpike
      Hazard: Baltimore Turnpike
      Tyler: Taneytown Road
    points: {combat: 3}
    casualties: 31
    seen:
      Heth: {at: H6, turn: 22, strength: 4}
      Lee: {at: H6, turn: 22, strength: 0}
      Pender: {at: J6, turn: 22, strength: 5}
      Early: {at: G8, turn: 22, strength: 4}
      Johnson: {at: H6, turn: 22, strength: 5}
      McLaws: {at: H6, turn: 22, strength: 5}
      Alexander: {at: H3, turn: 22, strength: 3}
    control:
      E3: confederate
      F4: confederate
      H6: confederate
      G11: union
      H4: union
      G7: union
      J6: confederate
      K4: union
      G12: union
      F11: union
  confederate:
    at: {Heth: H6, Pender: J6, Lee: H6, Early: G8, Johnson: H6, McLaws: H6, Alexander: H3}
    losses: {Heth: 3, Pender: 2, Pegram: 3, Rodes: 3, Anderson: 4, Johnson: 1, Hood: 3, Early: 1, McLaws: 2}
    gone: {Anderson: exited, Brown: exited, Hood: exited, Rodes: exited, Pegram: destroyed}
    points: {combat: 14, exits: 30}
    casualties: 22
    seen:
      Calef: {at: I6, turn: 22, strength: 1}
      Wadsworth: {at: K10, turn: 22, strength: 1}
      Steinwehr: {at: H4, turn: 22, strength: 3}
      Geary: {at: G7, turn: 22, strength: 2}
      Williams: {at: I7, turn: 14, strength: 2}
      Wainwright: {at: I6, turn: 22, strength: 2}
      Schurz: {at: I7, turn: 22, strength: 2}
      Ayres: {at: G7, turn: 22, strength: 2}
      Barnes: {at: H6, turn: 21, strength: 3}
      Humphreys: {at: H4, turn: 22, strength: 4}
      Gibbon: {at: K10, turn: 22, strength: 1}
      Meade: {at: H4, turn: 22, strength: 0}
      McGilvery: {at: H8, turn: 21, strength: 4}
      Tyler: {at: I6, turn: 22, strength: 5}
      Caldwell: {at: L12, turn: 20, strength: 2}
      Hazard: {at: K10, turn: 22, strength: 2}
      Hays: {at: H4, turn: 22, strength: 3}
      Gregg: {at: K6, turn: 22, strength: 3}
    control: {E3: confederate, F4: confederate, H6: confederate, H4: union, G7: union, J6: confederate, K4: union}
control:
  E3: confederate
  F4: confederate
  H6: confederate
  G11: union
  H4: union
  G7: union
  J6: confederate
  K4: union
  G12: union
  F11: union
public_control: {E3: confederate, F4: confederate, H6: confederate, H4: union, G7: union, J6: confederate}
