# Written by `fieldpost submit`.
german.txt: {digest: 8104e6de92675b7d, received: '2026-12-25T08:51:19.938292Z', computer: true}
soviet.txt: {digest: 68e278dcfc985c22, received: '2026-12-25T08:51:19.938292Z', computer: true}
