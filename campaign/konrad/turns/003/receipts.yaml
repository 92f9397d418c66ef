# Written by `fieldpost submit`.
axis.txt: {digest: 68282f65e489b536, received: '2026-12-25T08:51:04.136207Z', computer: true}
soviet.txt: {digest: 3ef7f5e169aab5e2, received: '2026-12-25T08:51:04.136207Z', computer: true}
