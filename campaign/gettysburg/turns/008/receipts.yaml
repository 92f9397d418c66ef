# Written by `fieldpost submit`.
confederate.txt: {digest: 8cc1014d6684ff56, received: '2026-12-25T08:51:10.208895Z', computer: true}
union.txt: {digest: c37a34fb991f28f1, received: '2026-12-25T08:51:10.208895Z', computer: true}
