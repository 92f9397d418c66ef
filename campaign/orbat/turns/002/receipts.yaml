# Written by `fieldpost submit`.
german.txt: {digest: e51a8b0d0f1c571f, received: '2026-12-25T08:51:19.938292Z', computer: true}
soviet.txt: {digest: 9f0c143f2482779b, received: '2026-12-25T08:51:19.938292Z', computer: true}
