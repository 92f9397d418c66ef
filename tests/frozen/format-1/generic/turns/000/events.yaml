# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
[]
