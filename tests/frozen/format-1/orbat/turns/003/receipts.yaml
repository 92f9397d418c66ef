# Written by `fieldpost submit`.
german.txt: {digest: 7dcaaf3d74f17472, received: '2026-12-25T08:51:01.208212Z', computer: true}
soviet.txt: {digest: 92895c39bcf6d8f7, received: '2026-12-25T08:51:01.208212Z', computer: true}
