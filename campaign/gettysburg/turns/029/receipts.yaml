# Written by `fieldpost submit`.
confederate.txt: {digest: 5413bf80a6e8272d, received: '2026-12-25T08:51:10.208895Z', computer: true}
union.txt: {digest: 065d75929189f497, received: '2026-12-25T08:51:10.208895Z', computer: true}
