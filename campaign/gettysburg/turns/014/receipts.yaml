# Written by `fieldpost submit`.
confederate.txt: {digest: 4db471eb4006592e, received: '2026-12-25T08:51:10.208895Z', computer: true}
union.txt: {digest: 0a09017ea0f23869, received: '2026-12-25T08:51:10.208895Z', computer: true}
