"""Starting a campaign, and looking after its files and keys."""
