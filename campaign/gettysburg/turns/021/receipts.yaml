# Written by `fieldpost submit`.
confederate.txt: {digest: 4905455cf89740d5, received: '2026-12-25T08:51:10.208895Z', computer: true}
union.txt: {digest: d2dd054fe71b8bc8, received: '2026-12-25T08:51:10.208895Z', computer: true}
