# Written by `fieldpost submit`.
german.txt: {digest: 3bfc084918a0fdf4, received: '2026-12-25T08:51:19.938292Z', computer: true}
soviet.txt: {digest: ec6036c78e84c24f, received: '2026-12-25T08:51:19.938292Z', computer: true}
