"""The open turn: what it waits for, resolving it, taking it back, and ending play."""
