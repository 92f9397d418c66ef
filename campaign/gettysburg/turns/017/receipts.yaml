# Written by `fieldpost submit`.
confederate.txt: {digest: 6057243aa7c3dd85, received: '2026-12-25T08:51:10.208895Z', computer: true}
union.txt: {digest: da1415869988a63c, received: '2026-12-25T08:51:10.208895Z', computer: true}
