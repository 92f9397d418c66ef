"""What is on each page, for one reader."""
