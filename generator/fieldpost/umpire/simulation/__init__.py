"""The computer as a player, in a stored campaign or in memory."""
