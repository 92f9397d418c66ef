# Written by `fieldpost submit`.
axis.txt: {digest: 72c0c5214a085bb5, received: '2026-12-25T08:51:04.136207Z', computer: true}
soviet.txt: {digest: 0c42428ad5626ca7, received: '2026-12-25T08:51:04.136207Z', computer: true}
