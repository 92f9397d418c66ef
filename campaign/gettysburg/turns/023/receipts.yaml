# Written by `fieldpost submit`.
confederate.txt: {digest: d7087e8ee30dc6f1, received: '2026-12-25T08:51:10.208895Z', computer: true}
union.txt: {digest: 88d9e42f88d44be4, received: '2026-12-25T08:51:10.208895Z', computer: true}
