# Written by `fieldpost submit`.
confederate.txt: {digest: 1e43f38b1b0104c2, received: '2026-12-25T08:51:10.208895Z', computer: true}
union.txt: {digest: de22ac7db33500c1, received: '2026-12-25T08:51:10.208895Z', computer: true}
