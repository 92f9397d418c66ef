# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
turn: 0
sides: {union: {at: {Buford: E3, Calef: E3}, control: {E3: union}}, confederate: {at: {Heth: A1}, entering: [Heth]}}
control: {E3: union}
