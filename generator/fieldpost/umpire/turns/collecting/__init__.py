"""Taking in what the carriers bring: envelopes, and plain text."""
