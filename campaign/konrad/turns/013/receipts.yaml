# Written by `fieldpost submit`.
axis.txt: {digest: 8fa5ba93dcefa142, received: '2026-12-25T08:51:04.136207Z', computer: true}
soviet.txt: {digest: 92adc3cd3cf1e381, received: '2026-12-25T08:51:04.136207Z', computer: true}
