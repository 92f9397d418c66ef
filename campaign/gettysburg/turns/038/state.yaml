# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
turn: 38
sides:
  union:
    at:
      Calef: G4
      Wadsworth: H12
      Wainwright: J6
      Schurz: J6
      Steinwehr: H4
      Osborn: H5
      Williams: G11
      Humphreys: H4
      Caldwell: G7
      Gibbon: L11
      Meade: G4
      Hays: G11
      Hazard: H7
      Tyler: G4
      Gregg: K11
      Wright: G7
      Howe: G7
      Newton: H12
      Tompkins: G4
      Kilpatrick: I3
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
    points: {combat: 10}
    casualties: 45
    seen:
      Heth: {at: H6, turn: 38, strength: 1}
      Lee: {at: H6, turn: 38, strength: 0}
      Early: {at: H6, turn: 38, strength: 2}
      Johnson: {at: J2, turn: 38, strength: 1}
      McLaws: {at: H11, turn: 38, strength: 1}
      Alexander: {at: C8, turn: 34, strength: 1}
      Stuart: {at: H6, turn: 38, strength: 4}
      Pickett: {at: K10, turn: 38, strength: 4}
      Beckham: {at: K9, turn: 38, strength: 2}
    glimpses: {K9: {turn: 38}}
    control:
      E3: confederate
      F4: union
      H6: confederate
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
    at: {Heth: H6, Lee: H6, Early: H6, Johnson: J2, McLaws: H11, Alexander: C6, Stuart: H6, Beckham: K9, Pickett: K10}
    losses:
      Heth: 6
      Pender: 7
      Pegram: 3
      Rodes: 3
      Anderson: 4
      Johnson: 5
      Hood: 3
      Early: 3
      McLaws: 6
      Alexander: 2
      Pickett: 2
      Stuart: 2
    gone: {Anderson: exited, Brown: exited, Hood: exited, Rodes: exited, Pegram: destroyed, Pender: destroyed}
    points: {combat: 22, exits: 30}
    casualties: 46
    seen:
      Calef: {at: D6, turn: 34, strength: 1}
      Wadsworth: {at: H12, turn: 38, strength: 1}
      Steinwehr: {at: H4, turn: 37, strength: 3}
      Williams: {at: G11, turn: 38, strength: 2}
      Wainwright: {at: J6, turn: 37, strength: 2}
      Schurz: {at: J6, turn: 37, strength: 2}
      Barnes: {at: H6, turn: 21, strength: 3}
      Humphreys: {at: H4, turn: 37, strength: 3}
      Gibbon: {at: L11, turn: 38, strength: 1}
      Meade: {at: G4, turn: 36, strength: 0}
      McGilvery: {at: H8, turn: 21, strength: 4}
      Tyler: {at: G4, turn: 37, strength: 5}
      Caldwell: {at: G7, turn: 38, strength: 2}
      Hazard: {at: H7, turn: 38, strength: 2}
      Hays: {at: G11, turn: 38, strength: 3}
      Gregg: {at: K11, turn: 38, strength: 1}
      Howe: {at: G7, turn: 38, strength: 1}
      Tompkins: {at: G4, turn: 37, strength: 4}
      Wright: {at: G7, turn: 38, strength: 3}
      Kilpatrick: {at: I3, turn: 38, strength: 3}
      Robertson: {at: H4, turn: 38, strength: 2}
      Osborn: {at: H5, turn: 38, strength: 1}
      Newton: {at: H12, turn: 38, strength: 4}
    glimpses: {G4: {turn: 38}, H4: {turn: 38}, J6: {turn: 38}}
    control:
      E3: confederate
      F4: union
      H6: confederate
      H4: union
      G7: union
      J6: union
      K4: union
      G11: union
      E7: union
control:
  E3: confederate
  F4: union
  H6: confederate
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
public_control: {E3: confederate, F4: confederate, H6: confederate, H4: union, G7: union, J6: union, G11: union, E7: union}
