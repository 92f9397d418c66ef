# Written by `fieldpost submit`.
axis.txt: {digest: 720d73009f823a08, received: '2026-12-25T08:51:04.136207Z', computer: true}
soviet.txt: {digest: 68886e62b7a52c24, received: '2026-12-25T08:51:04.136207Z', computer: true}
