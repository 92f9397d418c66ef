"""Telling people what has happened, once the site is out."""
