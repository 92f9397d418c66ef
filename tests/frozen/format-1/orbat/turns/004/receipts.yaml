# Written by `fieldpost submit`.
german.txt: {digest: da253d57a962db9a, received: '2026-12-25T08:51:01.208212Z', computer: true}
soviet.txt: {digest: 58d364855a811de4, received: '2026-12-25T08:51:01.208212Z', computer: true}
