# Written by `fieldpost submit`.
confederate.txt: {digest: 8d7c19a18f1728b9, received: '2026-12-25T08:51:10.208895Z', computer: true}
union.txt: {digest: 93449e46142bfa1e, received: '2026-12-25T08:51:10.208895Z', computer: true}
