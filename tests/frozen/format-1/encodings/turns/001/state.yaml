# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
turn: 1
sides:
  confederate:
    at: {Lee: H4, Heth: H4, Pegram: G5, Stuart: G11, Pender: E3}
    seen: {Wadsworth: {at: H6, turn: 1, strength: 3}}
    control: {H4: confederate, H6: union}
  union:
    at: {Wadsworth: H6, Meade: L8, Buford: L8, Tidball: J8}
    seen: {Pegram: {at: G5, turn: 1, strength: 2}}
    glimpses: {H4: {turn: 1}}
    control: {H6: union, H4: confederate}
control: {H4: confederate, H6: union}
public_control: {H6: union}
