# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
turn: 22
sides:
  union:
    at:
      Robinson: H8
      Wainwright: H12
      Schurz: K9
      Barlow: L11
      Steinwehr: H6
      Osborn: H6
      Williams: G6
      Geary: A7
      Birney: H8
      Humphreys: G11
      Caldwell: H6
      Gibbon: G11
      Barnes: K2
      Ayres: K2
      Meade: I7
      Hays: J7
      Hazard: I7
      Tyler: I7
      McGilvery: I7
      Crawford: K7
      Gregg: I5
      Wright: L11
      Howe: L11
    losses: {Buford: 3, Wadsworth: 4, Birney: 3, Barlow: 2, Schurz: 1, Geary: 2, Ayres: 2, Williams: 1, Hays: 1}
    gone: {Buford: destroyed, Wadsworth: destroyed, Calef: removed, Doubleday: removed}
    entering: [Wright, Howe]
    points: {combat: 10}
    casualties: 19
    seen:
      Lee: {at: J6, turn: 22, strength: 0}
      Early: {at: H4, turn: 22, strength: 2}
      Rodes: {at: J6, turn: 22, strength: 8}
      Anderson: {at: G7, turn: 22, strength: 5}
      Johnson: {at: H5, turn: 22, strength: 6}
      Brown: {at: E5, turn: 20, strength: 3}
      Hood: {at: D6, turn: 20, strength: 6}
      McLaws: {at: D6, turn: 20, strength: 6}
      Alexander: {at: E5, turn: 20, strength: 3}
    glimpses: {F4: {turn: 22}}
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
    at: {Lee: J6, Rodes: J6, Early: H4, Anderson: G7, Johnson: H5, Brown: F4, Hood: F4, McLaws: E8, Alexander: F4}
    losses: {Heth: 7, Pender: 1, Pegram: 3, Anderson: 2, Hood: 1, McLaws: 1, Early: 3}
    gone: {Pender: exited, Pegram: destroyed, Heth: destroyed}
    points: {combat: 7, exits: 12}
    casualties: 18
    seen:
      Calef: {at: H10, turn: 7, strength: 1}
      Barlow: {at: I6, turn: 16, strength: 1}
      Schurz: {at: J8, turn: 15, strength: 2}
      Osborn: {at: H6, turn: 22, strength: 2}
      Robinson: {at: H8, turn: 22, strength: 3}
      Wainwright: {at: H12, turn: 12, strength: 2}
      Geary: {at: C7, turn: 20, strength: 2}
      Williams: {at: G6, turn: 22, strength: 4}
      Birney: {at: H8, turn: 22, strength: 2}
      Ayres: {at: I3, turn: 21, strength: 2}
      Barnes: {at: I3, turn: 21, strength: 3}
      Hays: {at: J7, turn: 22, strength: 3}
      Hazard: {at: I7, turn: 22, strength: 2}
      Caldwell: {at: H6, turn: 22, strength: 3}
      Tyler: {at: I7, turn: 22, strength: 5}
      Meade: {at: I7, turn: 22, strength: 0}
      McGilvery: {at: I7, turn: 22, strength: 4}
      Gregg: {at: I5, turn: 22, strength: 3}
      Crawford: {at: K7, turn: 22, strength: 3}
      Steinwehr: {at: H6, turn: 22, strength: 3}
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
