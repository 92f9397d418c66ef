"""From a publication of a campaign to the finished site."""
