# Written by `fieldpost submit`.
confederate.txt: {digest: 5094892e62062cec, received: '2026-12-25T08:51:10.208895Z', computer: true}
union.txt: {digest: 87560341bcb13be0, received: '2026-12-25T08:51:10.208895Z', computer: true}
