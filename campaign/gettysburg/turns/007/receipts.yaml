# Written by `fieldpost submit`.
confederate.txt: {digest: 1d34a4e542678b85, received: '2026-12-25T08:51:10.208895Z', computer: true}
union.txt: {digest: 1d4ae9d89e3e758c, received: '2026-12-25T08:51:10.208895Z', computer: true}
