# Written by `fieldpost submit`.
confederate.txt: {digest: 74b54ae327917dc9, received: '2026-12-25T08:51:10.208895Z', computer: true}
union.txt: {digest: a8c7bb79099904ef, received: '2026-12-25T08:51:10.208895Z', computer: true}
