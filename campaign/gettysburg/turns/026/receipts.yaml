# Written by `fieldpost submit`.
confederate.txt: {digest: ed1fa5c3199ba2bd, received: '2026-12-25T08:51:10.208895Z', computer: true}
union.txt: {digest: 75b35750076930cb, received: '2026-12-25T08:51:10.208895Z', computer: true}
