"""Saved games: move logs in SQLite, and the results derived from them."""
