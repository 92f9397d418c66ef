# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
turn: 40
sides:
  union:
    at:
      Calef: H5
      Wadsworth: H12
      Wainwright: J6
      Schurz: J8
      Steinwehr: J1
      Osborn: H5
      Williams: G11
      Humphreys: J1
      Caldwell: G7
      Gibbon: L12
      Meade: H5
      Hays: H6
      Hazard: H7
      Tyler: H5
      Gregg: J11
      Wright: J8
      Howe: H7
      Newton: H6
      Tompkins: H4
      Kilpatrick: H6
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
      Kilpatrick: 1
      Osborn: 1
      Wright: 1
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
    roads:
      Caldwell: Baltimore Turnpike
      Gibbon: Baltimore Turnpike
      Hays: Taneytown Road
      Meade: Baltimore Turnpike
      Hazard: Baltimore Turnpike
      Tyler: Taneytown Road
      Newton: Taneytown Road
      Tompkins: Taneytown Road
    owed: 2
    points: {combat: 10}
    casualties: 45
    seen:
      Heth: {at: I6, turn: 40, strength: 1}
      Lee: {at: K11, turn: 40, strength: 0}
      Early: {at: I6, turn: 40, strength: 1}
      Johnson: {at: K1, turn: 40, strength: 1}
      McLaws: {at: I10, turn: 40, strength: 1}
      Alexander: {at: C8, turn: 34, strength: 1}
      Stuart: {at: K11, turn: 40, strength: 4}
      Pickett: {at: K11, turn: 40, strength: 4}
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
    at: {Heth: I6, Lee: K11, Early: I6, Johnson: K1, McLaws: I10, Alexander: D5, Stuart: K11, Pickett: K11}
    losses:
      Heth: 6
      Pender: 7
      Pegram: 3
      Rodes: 3
      Anderson: 4
      Johnson: 5
      Hood: 3
      Early: 4
      McLaws: 6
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
    points: {combat: 22, exits: 34}
    casualties: 47
    seen:
      Calef: {at: H5, turn: 40, strength: 1}
      Wadsworth: {at: H12, turn: 38, strength: 1}
      Steinwehr: {at: J1, turn: 40, strength: 3}
      Williams: {at: G11, turn: 38, strength: 2}
      Wainwright: {at: J6, turn: 40, strength: 2}
      Schurz: {at: J6, turn: 37, strength: 2}
      Barnes: {at: H6, turn: 21, strength: 3}
      Humphreys: {at: J1, turn: 40, strength: 3}
      Gibbon: {at: L12, turn: 40, strength: 1}
      Meade: {at: H5, turn: 40, strength: 0}
      McGilvery: {at: H8, turn: 21, strength: 4}
      Tyler: {at: H5, turn: 40, strength: 5}
      Caldwell: {at: G7, turn: 39, strength: 2}
      Hazard: {at: H7, turn: 40, strength: 2}
      Hays: {at: H6, turn: 40, strength: 3}
      Gregg: {at: J11, turn: 40, strength: 1}
      Howe: {at: H7, turn: 40, strength: 1}
      Tompkins: {at: I3, turn: 39, strength: 4}
      Wright: {at: G7, turn: 39, strength: 3}
      Kilpatrick: {at: H6, turn: 40, strength: 3}
      Robertson: {at: H4, turn: 38, strength: 2}
      Osborn: {at: H5, turn: 40, strength: 1}
      Newton: {at: H6, turn: 40, strength: 4}
    glimpses: {H4: {turn: 39}}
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
public_control: {E3: confederate, F4: confederate, H6: union, H4: union, G7: union, J6: union, G11: union, E7: union}
