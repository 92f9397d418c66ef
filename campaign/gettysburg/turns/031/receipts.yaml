# Written by `fieldpost submit`.
confederate.txt: {digest: 662402ca23265cce, received: '2026-12-25T08:51:10.208895Z', computer: true}
union.txt: {digest: bc3ff2eedb2830a9, received: '2026-12-25T08:51:10.208895Z', computer: true}
