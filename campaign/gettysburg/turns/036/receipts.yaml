# Written by `fieldpost submit`.
confederate.txt: {digest: da25088dc0e439c9, received: '2026-12-25T08:51:10.208895Z', computer: true}
union.txt: {digest: e0e0707d342635cb, received: '2026-12-25T08:51:10.208895Z', computer: true}
