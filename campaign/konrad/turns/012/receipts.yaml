# Written by `fieldpost submit`.
axis.txt: {digest: 6ef9781b6ccc772d, received: '2026-12-25T08:51:04.136207Z', computer: true}
soviet.txt: {digest: 9ef3bddf60fa2ce3, received: '2026-12-25T08:51:04.136207Z', computer: true}
