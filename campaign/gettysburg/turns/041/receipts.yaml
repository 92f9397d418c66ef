# Written by `fieldpost submit`.
confederate.txt: {digest: 4f1056b067f2f64e, received: '2026-12-25T08:51:10.208895Z', computer: true}
union.txt: {digest: 0e460899c099c66d, received: '2026-12-25T08:51:10.208895Z', computer: true}
