"""Orders: how they are written, checked and offered."""
