# Written by `fieldpost submit`.
german.txt: {digest: e847b996aa069209, received: '2026-12-25T08:51:19.938292Z', computer: true}
soviet.txt: {digest: 10f730dda0a0e740, received: '2026-12-25T08:51:19.938292Z', computer: true}
