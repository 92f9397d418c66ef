# Written by `fieldpost submit`.
axis.txt: {digest: ac6a450a3cc89e2c, received: '2026-12-25T08:51:04.136207Z', computer: true}
soviet.txt: {digest: 5bd54eaa6160c3df, received: '2026-12-25T08:51:04.136207Z', computer: true}
