# Written by `fieldpost submit`.
german.txt: {digest: 416e74b8aafc9365, received: '2026-12-25T08:51:02.487481Z'}
