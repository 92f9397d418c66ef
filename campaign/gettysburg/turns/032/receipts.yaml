# Written by `fieldpost submit`.
confederate.txt: {digest: cb552ecea29ede59, received: '2026-12-25T08:51:10.208895Z', computer: true}
union.txt: {digest: 31726ca5d6467748, received: '2026-12-25T08:51:10.208895Z', computer: true}
