# Written by `fieldpost submit`.
german.txt: {digest: 499d2dd569782416, received: '2026-12-25T08:51:19.938292Z', computer: true}
soviet.txt: {digest: 2be982fa314a987a, received: '2026-12-25T08:51:19.938292Z', computer: true}
