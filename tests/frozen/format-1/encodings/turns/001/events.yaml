# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
- {event: initiative, first: confederate, by: die}
- {event: march, side: confederate, unit: Pender, order: Pender A1-E3, path: [A1, B1, C2, D2, E3], spent: 4}
- {event: march, side: union, unit: Tidball, order: Tidball L9-J8, path: [L9, K8, J8], spent: 4}
