# Written by `fieldpost submit`.
german.txt: {digest: 2b3034ad642a4c70, received: '2026-12-25T08:51:19.938292Z', computer: true}
soviet.txt: {digest: 8f85d7dfd5eba7c0, received: '2026-12-25T08:51:19.938292Z', computer: true}
