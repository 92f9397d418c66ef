# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
- {event: arrival, side: confederate, unit: Heth, road: Chambersburg Pike, at: A1}
- {event: taken, audience: umpire, at: E3, side: union}
- {event: taken, audience: union, at: E3, side: union}
