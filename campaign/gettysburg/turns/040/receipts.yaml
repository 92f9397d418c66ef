# Written by `fieldpost submit`.
confederate.txt: {digest: d8425c0d0e972ad3, received: '2026-12-25T08:51:10.208895Z', computer: true}
union.txt: {digest: 57b84fc5aea03cd6, received: '2026-12-25T08:51:10.208895Z', computer: true}
