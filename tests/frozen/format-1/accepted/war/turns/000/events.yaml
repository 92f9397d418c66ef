# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
- {event: arrival, side: confederate, unit: Pender, road: Chambersburg Pike, at: A1}
- {event: taken, audience: umpire, at: H4, side: confederate}
- {event: taken, audience: confederate, at: H4, side: confederate}
- {event: taken, audience: public, at: H6, side: union}
- {event: taken, audience: confederate, at: H6, side: union}
- {event: taken, audience: umpire, at: H6, side: union}
- {event: taken, audience: union, at: H6, side: union}
- {event: taken, audience: union, at: H4, side: confederate}
