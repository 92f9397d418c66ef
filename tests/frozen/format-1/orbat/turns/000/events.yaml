# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
- {event: opened, roll: 2, side: soviet}
