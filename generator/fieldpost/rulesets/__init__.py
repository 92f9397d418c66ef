"""One folder for each game, found through the `fieldpost.rulesets` entry point."""
