# Written by `fieldpost submit`.
confederate.txt: {digest: b01f398ffaa3f0bd, received: '2026-12-25T08:51:10.208895Z', computer: true}
union.txt: {digest: 6de154cc7598a4b4, received: '2026-12-25T08:51:10.208895Z', computer: true}
