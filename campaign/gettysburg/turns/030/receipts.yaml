# Written by `fieldpost submit`.
confederate.txt: {digest: c248a08b447d3efc, received: '2026-12-25T08:51:10.208895Z', computer: true}
union.txt: {digest: fb2ad286823e3c76, received: '2026-12-25T08:51:10.208895Z', computer: true}
