# Written by `fieldpost submit`.
german.txt: {digest: 9c28602e4f39087e, received: '2026-12-25T08:51:19.938292Z', computer: true}
soviet.txt: {digest: ce622568d4fedc24, received: '2026-12-25T08:51:19.938292Z', computer: true}
