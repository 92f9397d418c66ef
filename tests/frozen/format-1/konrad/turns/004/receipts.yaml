# Written by `fieldpost submit`.
axis.txt: {digest: 571221941f9f0f27, received: '2026-12-25T08:50:54.360312Z', computer: true}
soviet.txt: {digest: 3d966520fc66e0c6, received: '2026-12-25T08:50:54.497267Z', computer: true}
