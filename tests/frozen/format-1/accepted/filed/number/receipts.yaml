# Written by `fieldpost submit`.
confederate.txt: {digest: df53b7a7223e4866, received: '2026-12-30T00:41:03.040447Z'}
