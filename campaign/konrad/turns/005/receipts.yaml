# Written by `fieldpost submit`.
axis.txt: {digest: ae86fa74c1bcbe04, received: '2026-12-25T08:51:04.136207Z', computer: true}
soviet.txt: {digest: c69dd3b52fe8cb75, received: '2026-12-25T08:51:04.136207Z', computer: true}
