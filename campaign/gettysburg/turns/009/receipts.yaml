# Written by `fieldpost submit`.
confederate.txt: {digest: 2d5da2c32e824ecb, received: '2026-12-25T08:51:10.208895Z', computer: true}
union.txt: {digest: 7ea36e98b1f8efae, received: '2026-12-25T08:51:10.208895Z', computer: true}
