"""The players' site, for this computer or a room: its pages, and the post that they send."""
