# Written by `fieldpost submit`.
german.txt: {digest: 35ac502f6e178b44, received: '2026-12-25T08:51:00.263304Z', computer: true}
soviet.txt: {digest: abb5a3ce5cd86c2c, received: '2026-12-25T08:51:00.263304Z', computer: true}
