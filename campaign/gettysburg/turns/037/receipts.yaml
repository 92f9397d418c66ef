# Written by `fieldpost submit`.
confederate.txt: {digest: 3bf70af7f8fe459b, received: '2026-12-25T08:51:10.208895Z', computer: true}
union.txt: {digest: 04361140c6fefea8, received: '2026-12-25T08:51:10.208895Z', computer: true}
