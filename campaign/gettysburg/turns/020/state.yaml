# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
turn: 20
sides:
  union:
    at:
      Robinson: I7
      Wainwright: H12
      Schurz: L11
      Barlow: L11
      Steinwehr: L11
      Osborn: I7
      Williams: H6
      Geary: C7
      Birney: I7
      Humphreys: G11
      Caldwell: H6
      Gibbon: G11
      Barnes: I3
      Ayres: I3
      Meade: H7
      Hays: H6
      Hazard: H7
      Tyler: H7
      McGilvery: H7
      Crawford: L6
      Gregg: I3
    losses: {Buford: 3, Wadsworth: 4, Birney: 3, Barlow: 2, Schurz: 1, Geary: 2, Ayres: 2, Williams: 1, Hays: 1}
    gone: {Buford: destroyed, Wadsworth: destroyed, Calef: removed, Doubleday: removed}
    points: {combat: 10}
    casualties: 19
    seen:
      Lee: {at: J6, turn: 20, strength: 0}
      Early: {at: G6, turn: 20, strength: 2}
      Rodes: {at: J6, turn: 20, strength: 8}
      Anderson: {at: G7, turn: 20, strength: 5}
      Johnson: {at: H4, turn: 20, strength: 6}
      Brown: {at: E5, turn: 20, strength: 3}
      Hood: {at: D6, turn: 20, strength: 6}
      McLaws: {at: D6, turn: 20, strength: 6}
      Alexander: {at: E5, turn: 20, strength: 3}
    control:
      E3: confederate
      F4: confederate
      H6: union
      G11: union
      G7: confederate
      J6: confederate
      I9: union
      H4: confederate
      K4: union
      F10: union
      E7: union
      F11: union
      G12: union
  confederate:
    at: {Lee: J6, Rodes: J6, Early: G6, Anderson: G7, Johnson: H4, Brown: E5, Hood: D6, McLaws: D6, Alexander: E5}
    losses: {Heth: 7, Pender: 1, Pegram: 3, Anderson: 2, Hood: 1, McLaws: 1, Early: 3}
    gone: {Pender: exited, Pegram: destroyed, Heth: destroyed}
    points: {combat: 7, exits: 12}
    casualties: 18
    seen:
      Calef: {at: H10, turn: 7, strength: 1}
      Barlow: {at: I6, turn: 16, strength: 1}
      Schurz: {at: J8, turn: 15, strength: 2}
      Osborn: {at: I7, turn: 20, strength: 2}
      Robinson: {at: I7, turn: 20, strength: 3}
      Wainwright: {at: H12, turn: 12, strength: 2}
      Geary: {at: C7, turn: 20, strength: 2}
      Williams: {at: H6, turn: 20, strength: 4}
      Birney: {at: I7, turn: 20, strength: 2}
      Ayres: {at: I3, turn: 20, strength: 2}
      Barnes: {at: I3, turn: 20, strength: 3}
      Hays: {at: H6, turn: 20, strength: 3}
      Hazard: {at: H7, turn: 20, strength: 2}
      Caldwell: {at: H6, turn: 20, strength: 3}
      Tyler: {at: H7, turn: 20, strength: 5}
      Meade: {at: H7, turn: 20, strength: 0}
      McGilvery: {at: H7, turn: 20, strength: 4}
      Gregg: {at: I3, turn: 20, strength: 3}
    glimpses: {L6: {turn: 20}}
    control:
      E3: confederate
      F4: confederate
      H6: union
      H4: confederate
      G7: confederate
      J6: confederate
      F10: confederate
      G11: union
      I9: union
      K4: union
control:
  E3: confederate
  F4: confederate
  H6: union
  G11: union
  H4: confederate
  G7: confederate
  J6: confederate
  F10: union
  I9: union
  K4: union
  E7: union
  F11: union
  G12: union
public_control:
  E3: confederate
  F4: confederate
  H6: union
  G7: confederate
  G11: union
  J6: confederate
  I9: union
  H4: confederate
