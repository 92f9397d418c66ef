# Written by `fieldpost submit`.
confederate.txt: {digest: 23745b5bcfd0d8c5, received: '2026-12-25T08:51:10.208895Z', computer: true}
union.txt: {digest: 6dc0b54bdb9184aa, received: '2026-12-25T08:51:10.208895Z', computer: true}
