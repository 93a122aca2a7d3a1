"""Builds the site that needs no server. docs/site.md describes what it writes."""
