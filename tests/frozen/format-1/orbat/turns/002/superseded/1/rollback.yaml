# Set aside by `fieldpost rollback`.
why: A mistyped ruling
published: true
fingerprint: dfb674ff96e49c65461dc4116060ddaeea2c6d7b44c9f97d5b44eff820fe9d12
