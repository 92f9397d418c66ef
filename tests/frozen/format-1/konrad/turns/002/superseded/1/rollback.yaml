# Set aside by `fieldpost rollback`.
why: A mistyped ruling
published: true
fingerprint: ad44a24fa78103800e10c91b9098dea1021e41a722f60220f5889d858518fd63
