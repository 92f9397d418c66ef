# Written by `fieldpost submit`.
confederate.txt: {digest: 87d1d363e00500a1, received: '2026-12-25T08:50:57.311319Z', computer: true}
union.txt: {digest: bac49fbe96ce043a, received: '2026-12-25T08:50:57.311319Z', computer: true}
