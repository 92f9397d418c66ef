"""Files and git: what is read, what is written, and how a record is sealed."""
