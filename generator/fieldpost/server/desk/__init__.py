"""The GM's desk: a page on this computer, over the same use cases as the commands."""
