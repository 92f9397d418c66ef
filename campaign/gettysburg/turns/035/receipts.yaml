# Written by `fieldpost submit`.
confederate.txt: {digest: a6fa612b39e4fbfe, received: '2026-12-25T08:51:10.208895Z', computer: true}
union.txt: {digest: b00749bebde2a8ea, received: '2026-12-25T08:51:10.208895Z', computer: true}
