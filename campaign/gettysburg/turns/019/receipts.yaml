# Written by `fieldpost submit`.
confederate.txt: {digest: afdae4a37492352c, received: '2026-12-25T08:51:10.208895Z', computer: true}
union.txt: {digest: 12a38de7ee000d0f, received: '2026-12-25T08:51:10.208895Z', computer: true}
