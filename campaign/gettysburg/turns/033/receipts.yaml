# Written by `fieldpost submit`.
confederate.txt: {digest: 94fe7f59ddf360ad, received: '2026-12-25T08:51:10.208895Z', computer: true}
union.txt: {digest: 6e8f518508bb6c93, received: '2026-12-25T08:51:10.208895Z', computer: true}
