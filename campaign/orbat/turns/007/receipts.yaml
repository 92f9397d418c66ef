# Written by `fieldpost submit`.
german.txt: {digest: a22b2e11fd8743cf, received: '2026-12-25T08:51:19.938292Z', computer: true}
soviet.txt: {digest: 8ad731ba158ca48e, received: '2026-12-25T08:51:19.938292Z', computer: true}
