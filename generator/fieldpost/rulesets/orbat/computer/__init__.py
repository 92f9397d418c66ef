"""The computer player, which works from what its side knows."""
