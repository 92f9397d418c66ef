# Set aside by `fieldpost rollback`.
why: A mistyped ruling
published: true
fingerprint: 3f0fc62b3427388ec6e80e0feccbbb308800e641497c4a0a784ab336d5e9c41d
