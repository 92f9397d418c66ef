# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
- {event: initiative, first: confederate, by: receipt}
- {event: march, side: confederate, unit: Stuart, order: Stuart G11-H11, path: [G11, H11], spent: 2}
- {event: obeyed, side: union, unit: Wadsworth, order: Wadsworth defend H6 delay, upshot: unattacked}
