# Written by `fieldpost submit`.
confederate.txt: {digest: fc8d5f1f7382e3cc, received: '2026-12-25T08:51:10.208895Z', computer: true}
union.txt: {digest: a66edeeaa28032d2, received: '2026-12-25T08:51:10.208895Z', computer: true}
