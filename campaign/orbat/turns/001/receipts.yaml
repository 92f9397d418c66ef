# Written by `fieldpost submit`.
german.txt: {digest: 0321533110dbb90a, received: '2026-12-25T08:51:19.938292Z', computer: true}
soviet.txt: {digest: 23328821f1b3b214, received: '2026-12-25T08:51:19.938292Z', computer: true}
