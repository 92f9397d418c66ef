# Set aside by `fieldpost rollback`.
why: The computer played by mistake
published: true
fingerprint: 2f67ce6fb014d97d15e7138a19cd7e9c4572fc62c094480da93c020823e2c299
