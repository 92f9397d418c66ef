# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
- {event: sighted, side: axis, appeared: [B4, B5, C4, D4, E3, F4, G3, H3, I3]}
- {event: sighted, side: soviet, appeared: [A5, B3, C3, D3, E2, F3, G2, H2, I2]}
