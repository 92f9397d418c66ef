"""How orders travel: envelopes, the mailbox and notices."""
