# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
turn: 41
sides:
  union:
    at:
      Calef: H9
      Wadsworth: H12
      Wainwright: J6
      Schurz: I10
      Steinwehr: K1
      Osborn: H9
      Williams: G11
      Humphreys: K1
      Gibbon: L12
      Meade: H8
      Hays: H6
      Hazard: H9
      Tyler: H8
      Gregg: I11
      Wright: I10
      Howe: H6
      Newton: H6
      Tompkins: H8
      Kilpatrick: I10
      Robertson: H4
    losses:
      Buford: 3
      Wadsworth: 3
      Barlow: 3
      Williams: 3
      Robinson: 3
      Humphreys: 2
      Doubleday: 5
      Gibbon: 3
      Ayres: 4
      Geary: 4
      Schurz: 1
      Caldwell: 1
      Hays: 1
      Gregg: 2
      Howe: 3
      Kilpatrick: 2
      Osborn: 1
      Wright: 2
      Newton: 1
    gone:
      Buford: destroyed
      Barlow: destroyed
      Robinson: destroyed
      Barnes: removed
      Birney: removed
      Crawford: removed
      McGilvery: removed
      Doubleday: destroyed
      Geary: destroyed
      Ayres: destroyed
      Caldwell: removed
    roads:
      Caldwell: Baltimore Turnpike
      Gibbon: Baltimore Turnpike
      Hays: Taneytown Road
      Meade: Baltimore Turnpike
      Hazard: Baltimore Turnpike
      Tyler: Taneytown Road
      Newton: Taneytown Road
      Tompkins: Taneytown Road
    points: {combat: 17}
    casualties: 47
    seen:
      Heth: {at: I6, turn: 41, strength: 1}
      Lee: {at: J11, turn: 41, strength: 0}
      Early: {at: I6, turn: 41, strength: 1}
      Johnson: {at: L1, turn: 41, strength: 1}
      Alexander: {at: C8, turn: 34, strength: 1}
      Stuart: {at: J11, turn: 41, strength: 4}
      Pickett: {at: J11, turn: 41, strength: 4}
    control:
      E3: confederate
      F4: union
      H6: union
      G11: union
      H4: union
      G7: union
      J6: union
      K4: union
      G12: union
      F11: union
      I9: union
      F10: union
      E7: union
  confederate:
    at: {Heth: I6, Lee: J11, Early: I6, Johnson: L1, Alexander: E3, Stuart: J11, Pickett: J11}
    losses:
      Heth: 6
      Pender: 7
      Pegram: 3
      Rodes: 3
      Anderson: 4
      Johnson: 5
      Hood: 3
      Early: 4
      McLaws: 7
      Alexander: 2
      Pickett: 2
      Stuart: 2
    gone:
      Anderson: exited
      Brown: exited
      Hood: exited
      Rodes: exited
      Pegram: destroyed
      Pender: destroyed
      Beckham: exited
      McLaws: destroyed
    points: {combat: 22, exits: 34}
    casualties: 48
    seen:
      Calef: {at: H9, turn: 41, strength: 1}
      Wadsworth: {at: H12, turn: 38, strength: 1}
      Steinwehr: {at: K1, turn: 41, strength: 3}
      Williams: {at: G11, turn: 38, strength: 2}
      Wainwright: {at: J6, turn: 41, strength: 2}
      Schurz: {at: I10, turn: 41, strength: 2}
      Barnes: {at: H6, turn: 21, strength: 3}
      Humphreys: {at: K1, turn: 41, strength: 3}
      Gibbon: {at: L12, turn: 40, strength: 1}
      Meade: {at: H5, turn: 40, strength: 0}
      McGilvery: {at: H8, turn: 21, strength: 4}
      Tyler: {at: H5, turn: 40, strength: 5}
      Caldwell: {at: G7, turn: 39, strength: 2}
      Hazard: {at: H9, turn: 41, strength: 2}
      Hays: {at: H6, turn: 41, strength: 3}
      Gregg: {at: I11, turn: 41, strength: 1}
      Howe: {at: H6, turn: 41, strength: 1}
      Tompkins: {at: I3, turn: 39, strength: 4}
      Wright: {at: I10, turn: 41, strength: 2}
      Kilpatrick: {at: I10, turn: 41, strength: 2}
      Robertson: {at: H4, turn: 38, strength: 2}
      Osborn: {at: H9, turn: 41, strength: 1}
      Newton: {at: H6, turn: 41, strength: 4}
    glimpses: {H4: {turn: 39}, H12: {turn: 41}, H9: {turn: 41}, L12: {turn: 41}}
    control: {E3: confederate, F4: union, H6: union, H4: union, G7: union, J6: union, K4: union, G11: union, E7: union}
control:
  E3: confederate
  F4: union
  H6: union
  G11: union
  H4: union
  G7: union
  J6: union
  K4: union
  G12: union
  F11: union
  I9: union
  F10: union
  E7: union
  F1: union
public_control: {E3: confederate, F4: confederate, H6: union, H4: union, G7: union, J6: union, G11: union, E7: union}
result: {winner: confederate, level: marginal}
