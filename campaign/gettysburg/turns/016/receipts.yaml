# Written by `fieldpost submit`.
confederate.txt: {digest: 3f97045587eaabdc, received: '2026-12-25T08:51:10.208895Z', computer: true}
union.txt: {digest: 0f748c8763a31a00, received: '2026-12-25T08:51:10.208895Z', computer: true}
