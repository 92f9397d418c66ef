# Written by `fieldpost submit`.
confederate.txt: {digest: db0a250e02e8837c, received: '2026-12-25T08:51:10.208895Z', computer: true}
union.txt: {digest: 9db71952524d6b2f, received: '2026-12-25T08:51:10.208895Z', computer: true}
