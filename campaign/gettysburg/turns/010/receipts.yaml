# Written by `fieldpost submit`.
confederate.txt: {digest: e6d7ad0e11c37d91, received: '2026-12-25T08:51:10.208895Z', computer: true}
union.txt: {digest: c4812bf891547c00, received: '2026-12-25T08:51:10.208895Z', computer: true}
