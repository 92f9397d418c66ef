# Written by `fieldpost submit`.
confederate.txt: {digest: 7c2a99bfcdb88124, received: '2026-12-25T08:51:10.208895Z', computer: true}
union.txt: {digest: 7d09d978152ed05c, received: '2026-12-25T08:51:10.208895Z', computer: true}
