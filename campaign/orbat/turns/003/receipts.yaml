# Written by `fieldpost submit`.
german.txt: {digest: 9f2ce4ab9b13e2ad, received: '2026-12-25T08:51:19.938292Z', computer: true}
soviet.txt: {digest: e79e5632e291e9f6, received: '2026-12-25T08:51:19.938292Z', computer: true}
