# Written by `fieldpost submit`.
confederate.txt: {digest: bd840aecd114eb13, received: '2026-12-25T08:51:10.208895Z', computer: true}
union.txt: {digest: b23f138090d01639, received: '2026-12-25T08:51:10.208895Z', computer: true}
