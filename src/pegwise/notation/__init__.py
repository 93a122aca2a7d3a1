"""Codes, clues and whole games, to text and back."""
