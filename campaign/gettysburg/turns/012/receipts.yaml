# Written by `fieldpost submit`.
confederate.txt: {digest: 3e5ac12bc1c3a8d2, received: '2026-12-25T08:51:10.208895Z', computer: true}
union.txt: {digest: 9abe94cb18bb7592, received: '2026-12-25T08:51:10.208895Z', computer: true}
