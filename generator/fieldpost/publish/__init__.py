"""From an edition of a campaign to the finished site."""
