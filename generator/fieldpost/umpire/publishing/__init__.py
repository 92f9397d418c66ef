"""Building the site, and what each audience is given."""
