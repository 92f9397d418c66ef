# Written by `fieldpost submit`.
confederate.txt: {digest: fa716d5ada171845, received: '2026-12-25T08:51:10.208895Z', computer: true}
union.txt: {digest: d9be3a48413ea3d8, received: '2026-12-25T08:51:10.208895Z', computer: true}
