# Written by `fieldpost submit`.
axis.txt: {digest: caa8b4658de9867c, received: '2026-12-25T08:50:53.811584Z', computer: true}
soviet.txt: {digest: dc8d643de0814f2b, received: '2026-12-25T08:50:53.811584Z', computer: true}
