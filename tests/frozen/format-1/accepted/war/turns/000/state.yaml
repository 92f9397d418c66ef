# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
turn: 0
sides:
  confederate:
    at: {Lee: H4, Heth: H4, Pegram: G5, Stuart: G11, Pender: A1}
    entering: [Pender]
    seen: {Wadsworth: {at: H6, turn: 0, strength: 3}}
    control: {H4: confederate, H6: union}
  union:
    at: {Wadsworth: H6, Meade: L8, Buford: L8, Tidball: L9}
    seen: {Pegram: {at: G5, turn: 0, strength: 2}}
    glimpses: {H4: {turn: 0}}
    control: {H6: union, H4: confederate}
control: {H4: confederate, H6: union}
public_control: {H6: union}
