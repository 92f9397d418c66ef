# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
turn: 21
sides:
  union:
    at:
      Calef: I6
      Wadsworth: L12
      Doubleday: H6
      Wainwright: I6
      Schurz: I6
      Steinwehr: H7
      Osborn: H12
      Williams: H12
      Geary: G7
      Birney: I10
      Humphreys: H7
      Caldwell: L12
      Gibbon: L10
      Barnes: H6
      Ayres: G7
      Meade: H7
      Hays: H7
      Hazard: L12
      Tyler: H8
      McGilvery: H8
      Crawford: L6
      Gregg: L6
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
      Hays: 1
    gone: {Buford: destroyed, Barlow: destroyed, Robinson: destroyed}
    roads:
      Caldwell: Baltimore Turnpike
      Gibbon: Baltimore Turnpike
      Hays: Taneytown Road
      Meade: Baltimore Turnpike
      Hazard: Baltimore Turnpike
      Tyler: Taneytown Road
    owed: 15
    casualties: 28
    seen:
      Heth: {at: I7, turn: 21, strength: 4}
      Pegram: {at: I7, turn: 21, strength: 1}
      Lee: {at: I7, turn: 21, strength: 0}
      Pender: {at: J6, turn: 21, strength: 5}
      Early: {at: G8, turn: 21, strength: 4}
      Johnson: {at: I7, turn: 21, strength: 5}
      McLaws: {at: G6, turn: 21, strength: 6}
      Alexander: {at: H4, turn: 20, strength: 3}
    glimpses: {H4: {turn: 21}}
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
    at: {Heth: I7, Pegram: I7, Pender: J6, Lee: I7, Early: G8, Johnson: I7, McLaws: G6, Alexander: H4}
    losses: {Heth: 3, Pender: 2, Pegram: 2, Rodes: 3, Anderson: 4, Johnson: 1, Hood: 3, Early: 1, McLaws: 1}
    gone: {Anderson: exited, Brown: exited, Hood: exited, Rodes: exited}
    points: {combat: 9, exits: 30}
    casualties: 20
    seen:
      Calef: {at: I6, turn: 21, strength: 1}
      Wadsworth: {at: L12, turn: 20, strength: 1}
      Steinwehr: {at: H7, turn: 21, strength: 3}
      Geary: {at: G7, turn: 21, strength: 2}
      Williams: {at: I7, turn: 14, strength: 2}
      Wainwright: {at: I6, turn: 21, strength: 2}
      Doubleday: {at: H6, turn: 21, strength: 3}
      Schurz: {at: I6, turn: 21, strength: 2}
      Ayres: {at: G7, turn: 21, strength: 2}
      Barnes: {at: H6, turn: 21, strength: 3}
      Humphreys: {at: H7, turn: 21, strength: 4}
      Gibbon: {at: L10, turn: 20, strength: 1}
      Meade: {at: H7, turn: 21, strength: 0}
      McGilvery: {at: H8, turn: 21, strength: 4}
      Tyler: {at: H8, turn: 21, strength: 5}
      Caldwell: {at: L12, turn: 20, strength: 2}
      Hazard: {at: L12, turn: 20, strength: 2}
      Hays: {at: H7, turn: 21, strength: 3}
    glimpses: {L6: {turn: 21}}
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
