# Written by `fieldpost submit`.
german.txt: {digest: 4c80856486506916, received: '2026-12-25T08:51:00.591671Z', late: true}
soviet.txt: {digest: f0df736e266a7866, received: '2026-12-25T08:51:00.669686Z', computer: true}
