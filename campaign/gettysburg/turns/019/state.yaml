# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
turn: 19
sides:
  union:
    at:
      Robinson: H7
      Wainwright: H12
      Schurz: L11
      Barlow: L11
      Steinwehr: L11
      Osborn: I7
      Williams: I6
      Geary: D6
      Birney: I7
      Humphreys: G11
      Caldwell: I7
      Gibbon: G11
      Barnes: I3
      Ayres: I3
      Meade: H7
      Hays: I6
      Hazard: H7
      Tyler: H7
      McGilvery: H10
      Crawford: L4
      Gregg: L4
    losses: {Buford: 3, Wadsworth: 4, Birney: 3, Barlow: 2, Schurz: 1, Geary: 1, Ayres: 2, Williams: 1, Hays: 1}
    gone: {Buford: destroyed, Wadsworth: destroyed, Calef: removed, Doubleday: removed}
    entering: [Crawford, Gregg]
    points: {combat: 10}
    casualties: 18
    seen:
      Lee: {at: J6, turn: 19, strength: 0}
      Early: {at: H6, turn: 19, strength: 3}
      Rodes: {at: J6, turn: 19, strength: 8}
      Anderson: {at: G7, turn: 19, strength: 5}
      Johnson: {at: H4, turn: 19, strength: 6}
      Brown: {at: F4, turn: 19, strength: 3}
      Hood: {at: E5, turn: 19, strength: 6}
      McLaws: {at: E5, turn: 19, strength: 6}
      Alexander: {at: E4, turn: 19, strength: 3}
    control:
      E3: confederate
      F4: confederate
      H6: confederate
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
    at: {Lee: J6, Rodes: J6, Early: H6, Anderson: G7, Johnson: H4, Brown: F4, Hood: E5, McLaws: E5, Alexander: E4}
    losses: {Heth: 7, Pender: 1, Pegram: 3, Anderson: 2, Hood: 1, McLaws: 1, Early: 2}
    gone: {Pender: exited, Pegram: destroyed, Heth: destroyed}
    points: {combat: 7, exits: 12}
    casualties: 17
    seen:
      Calef: {at: H10, turn: 7, strength: 1}
      Barlow: {at: I6, turn: 16, strength: 1}
      Schurz: {at: J8, turn: 15, strength: 2}
      Osborn: {at: I7, turn: 19, strength: 2}
      Robinson: {at: H7, turn: 19, strength: 3}
      Wainwright: {at: H12, turn: 12, strength: 2}
      Geary: {at: D6, turn: 19, strength: 3}
      Williams: {at: I6, turn: 19, strength: 4}
      Birney: {at: I7, turn: 19, strength: 2}
      Ayres: {at: I3, turn: 19, strength: 2}
      Barnes: {at: I3, turn: 19, strength: 3}
      Hays: {at: I6, turn: 19, strength: 3}
      Hazard: {at: H7, turn: 19, strength: 2}
      Caldwell: {at: I7, turn: 19, strength: 3}
      Tyler: {at: H7, turn: 19, strength: 5}
      Meade: {at: H7, turn: 19, strength: 0}
    glimpses: {L4: {turn: 19}}
    control:
      E3: confederate
      F4: confederate
      H6: confederate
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
  H6: confederate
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
  H6: confederate
  G7: confederate
  G11: union
  J6: confederate
  I9: union
  H4: confederate
