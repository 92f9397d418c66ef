"""The computer player, which knows only what its side knows."""
