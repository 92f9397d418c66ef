# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: de8623ad75e59fa58485200eb24acc68f13e6424bee0f5e5dd806dddd31ec2e4
previous: ad44a24fa78103800e10c91b9098dea1021e41a722f60220f5889d858518fd63
seed_hash: 2fefe21c1c01f2ea046346f64e52bc6ca6959d04c5af869e9e6d44b400a3290d
format: 1
encoding: fieldpost-json-1
parts: {inputs: bd355b49daf4f50f, state: 2d33f92d31937a70, events: beea8fe0408d58c6}
sent: {orders/axis.txt: caa8b4658de9867c, orders/soviet.txt: dc8d643de0814f2b, receipts.yaml: b02a968c262cc274}
