# Written by `fieldpost submit`.
axis.txt: {digest: b0ed5625c8c83365, received: '2026-12-25T08:50:53.087345Z', late: true}
soviet.txt: {digest: 0fe0854a1d72fb44, received: '2026-12-25T08:50:53.161393Z', computer: true}
