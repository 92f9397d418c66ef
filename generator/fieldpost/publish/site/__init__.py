"""Staging, sealing and the MkDocs run."""
