# Written by `fieldpost submit`.
german.txt: {digest: ce2a69178329cbe6, received: '2026-12-25T08:51:01.208212Z', computer: true}
soviet.txt: {digest: 35714ef616c5cbdf, received: '2026-12-25T08:51:01.208212Z', computer: true}
